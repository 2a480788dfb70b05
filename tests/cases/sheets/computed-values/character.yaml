specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features:
  - { id: a, item: test:thugs }
  - { id: b, item: test:elite, state: { harm: 6 } }
  - { id: c, item: test:elite }
  - { id: d, item: test:plain }
