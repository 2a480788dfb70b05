specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { skill: [{ option: swim }], spell-1: [{ option: test:b }], spell-2: [{ option: test:a }] }
