description: A loop between fields is left to the validator and the sheet
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { a: { type: integer, formula: b }, b: { type: integer, formula: a } } }
      content: []
