specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }, { id: extra, version: 1.0.0 }]
choices: { named: [{ option: test:old }], taken: [{ option: test:old }] }
features: [{ id: a, item: test:old }]
