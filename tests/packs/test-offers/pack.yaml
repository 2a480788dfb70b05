# Made-up rules with every kind of follow-up.
id: test-offers
version: 0.1.0
specVersion: 0.1.0
license: CC0-1.0
defaultLanguage: en
