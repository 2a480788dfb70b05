specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features: [{ id: own, item: test:luck }]
applied: [{ id: a, source: test:luck }, { id: b, source: test:luck }]
