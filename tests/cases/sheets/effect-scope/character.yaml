specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features: [{ id: known, item: test:gift }]
applied: [{ id: a, source: test:gift }, { id: b, source: test:gift, active: false }]
