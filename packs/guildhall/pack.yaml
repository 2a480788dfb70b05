id: ocf-sheets-guildhall
version: 1.0.0
specVersion: 0.1.0
license: MIT
defaultLanguage: en
