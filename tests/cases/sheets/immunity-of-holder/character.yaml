specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
values: { test:immune: [test:poison] }
features: [{ id: own, item: test:pure }]
applied:
  - { id: a, source: test:fear, state: { by: fey } }
  - { id: b, source: test:poison }
  - { id: c, source: test:poison, active: false }
  - { id: d, source: test:fear }
  - { id: e, source: test:sleep }
