specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
applied:
  - { id: a, source: test:bystander }
  - { id: b, source: test:rock }
  - { id: c, source: test:paper }
  - { id: d, source: test:scissors }
