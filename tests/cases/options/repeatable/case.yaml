description: An option picked later in the group is ineligible too, unless it is repeatable
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { feat: {} }
        choices: [{ id: feat, slots: [1, 2], pick: 2, unique: feats, from: { type: feat } }]
      content: [{ id: often, type: feat, repeatable: true }, { id: once, type: feat }]
input:
  choice: { choice: [feat-1] }
