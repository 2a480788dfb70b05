specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
values: { test-offers:focused: true, test-offers:temp: 2 }
followUps: [{ id: focus-1, followUp: test-offers:focus, params: { damage: 1 } }]
