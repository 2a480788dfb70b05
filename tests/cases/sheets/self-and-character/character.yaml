specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features: [{ id: f, item: test:calm }]
inventory: [{ id: a, item: test:torch }]
applied: [{ id: b, source: test:torch, active: false }]
