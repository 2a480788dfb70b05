specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
inventory:
  - { id: a, item: test:sack, state: { held: 3 } }
  - { id: b, item: test:sack, state: { held: 3, magic: true } }
  - { id: c, item: test:sack }
  - { id: d, item: test:sack, state: { held: 4 } }
