description: Listed items keep their order, with the pick and the recommendation marked
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { feat: {} }
        choices: [{ id: feat, from: { items: [b, c, a] }, pick: { min: 1 }, recommend: "'a'" }]
      content: [{ id: a, type: feat }, { id: b, type: feat }, { id: c, type: feat }]
input:
  choice: { choice: [feat] }
