description: Issues are listed by activation, then by kind, with the fields' limits last
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { power: { type: integer, formula: 9, limits: { max: 1 } } }
        contentTypes: { perk: { copies: { max: 0 } }, state: {} }
        constraints: [{ id: never, check: false }]
        immuneTo: [{ id: all, items: [fear] }]
        choices:
          - { id: many, from: { values: [a, b] } }
          - { id: none, from: { values: [a], where: false }, requiresOption: true }
      content:
        - { id: fear, type: state }
        - id: mess
          type: perk
          immuneTo: [{ id: brave, items: [fear] }]
          choices:
            - { id: first, unique: one, from: { values: [a] } }
            - { id: again, unique: one, from: { values: [a] } }
            - { id: barred, from: { values: [a], where: false } }
            - { id: many, from: { values: [a, b] } }
            - { id: later, from: { values: [a] }, when: false }
            - { id: none, from: { values: [a], where: false }, requiresOption: true }
            - { id: open, from: { values: [a] }, requiresOption: true }
          prerequisites: [{ id: never, when: false }]
  - inline:
      manifest:
        {
          id: extra,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: MIT,
          defaultLanguage: en,
          dependencies: { test: ^1.0.0 },
          hides: [test:mess],
        }
      rules: {}
      content: []
