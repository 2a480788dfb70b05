specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { boon-2: [{ option: might }], boon-6: [{ option: might }] }
