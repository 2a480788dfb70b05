description: A path through an option that isn't picked leads to no choice
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        choices:
          [{ id: way, from: { options: [{ id: deep, choices: [{ id: gift, from: { values: [a] } }] }] } }]
      content: []
input:
  choice: { choice: [way, deep, gift] }
