description: A `values` formula offers each of its values once, in its order
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { level: { type: integer, formula: 2 } }
        choices: [{ id: rank, from: { values: { formula: '[3, level, 3, 1]' } }, recommend: level }]
      content: []
input:
  choice: { choice: [rank] }
