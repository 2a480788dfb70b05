specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
inventory:
  - { id: a, item: test:pistol }
  - { id: b, item: test:pistol, templates: [test:drum] }
  - { id: c, item: test:pistol, state: { shots: 1 } }
  - { id: d, item: test:prop }
