description: An option is ineligible when a choice of its own must have something to pick and would not
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { boon: {}, feat: {} }
        choices: [{ id: boon, from: { type: boon } }]
      content:
        - { id: easy, type: feat }
        - { id: hard, type: feat, prerequisites: [{ id: never, when: false }] }
        - { id: closed, type: boon, choices: [{ id: feat, from: { items: [hard] }, requiresOption: true }] }
        - { id: open, type: boon, choices: [{ id: feat, from: { type: feat }, requiresOption: true }] }
input:
  choice: { choice: [boon] }
