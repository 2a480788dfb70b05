# Made-up rules for the action cases: every step kind, roll modifier and proposed change.
id: test-skirmish
version: 0.1.0
specVersion: 0.1.0
license: CC0-1.0
defaultLanguage: en
