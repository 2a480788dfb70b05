specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { gift: [{ option: test:surge, state: { uses: 200 } }] }
features: [{ id: a, item: test:knight, choices: { feat: [{ option: test:surge }] } }]
