specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features:
  - { id: a, item: test:gifted, choices: { free: [{ option: test:below }], raise: [{ option: might }] } }
  - { id: b, item: test:brute }
applied: [{ id: c, source: test:below }]
