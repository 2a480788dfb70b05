specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { style: [{ option: test:duel }] }
features: [{ id: one, item: test:a }, { id: two, item: test:b }, { id: three, item: test:b }]
inventory: [{ id: bolts, item: test:bolt, quantity: 20 }]
