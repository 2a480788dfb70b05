description: A nested choice that doesn't apply yet still lists its options, with their prerequisites
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { class: {}, feat: {} }
        choices: [{ id: class, from: { type: class } }]
      content:
        - { id: knight, type: class, choices: [{ id: feat, from: { type: feat }, when: character.creating }] }
        - { id: hard, type: feat, prerequisites: [{ id: never, when: false }] }
input:
  choice: { choice: [class, test:knight, feat] }
