description: A `values` formula that fails offers nothing
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { level: { type: integer } }
        choices: [{ id: rank, from: { values: { formula: '[1 % level]' } } }]
      content: []
input:
  choice: { choice: [rank] }
