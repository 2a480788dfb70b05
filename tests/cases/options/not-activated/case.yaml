description: A choice that doesn't activate its picks checks no prerequisites
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { feat: {} }
        choices: [{ id: feat, from: { type: feat }, activate: false }]
      content: [{ id: hard, type: feat, prerequisites: [{ id: never, when: false }] }]
input:
  choice: { choice: [feat] }
