specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features:
  - { id: a, item: test:ring, state: { named: spark } }
  - { id: b, item: test:ring }
  - { id: c, item: test:ring, state: { named: missing } }
