# Made-up rules that reach every change type.
id: test-changes
version: 0.1.0
specVersion: 0.1.0
license: CC0-1.0
defaultLanguage: en
