specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
values: { test:missing: 1, test:twice: 9, test:level: 2.5, test:size: vast }
