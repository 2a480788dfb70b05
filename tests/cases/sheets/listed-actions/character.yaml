specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { origin: [{ option: test:twice }] }
inventory:
  - { id: a, item: test:axe, equipped: true, templates: [test:flame] }
  - { id: b, item: test:axe, quantity: 2 }
applied: [{ id: c, source: test:cry }, { id: d, source: test:twice }]
