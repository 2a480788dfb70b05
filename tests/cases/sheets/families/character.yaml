specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }, { id: extra, version: 1.0.0 }]
values: { test:rank.frost: 3 }
