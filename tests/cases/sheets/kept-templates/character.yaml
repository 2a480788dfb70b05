specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
inventory:
  - { id: a, item: test:sword, templates: [test:gilt] }
  - { id: b, item: test:sword, templates: [test:keen] }
  - { id: c, item: test:club }
applied: [{ id: d, source: test:smith }, { id: e, source: test:smith }]
