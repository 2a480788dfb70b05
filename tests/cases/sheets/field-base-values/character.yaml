specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
values: { test:saved: 5, test:die: 2d6+1 }
