specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features: [{ id: own, item: test:alert }]
applied:
  - { id: a, source: test:fear }
  - { id: b, source: test:asleep }
  - { id: c, source: test:charm }
  - { id: d, source: test:flying }
