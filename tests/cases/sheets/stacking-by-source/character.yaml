specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
applied:
  - { id: a, source: test:ward }
  - { id: b, source: test:ward, state: { power: 3 } }
  - { id: c, source: test:shell }
