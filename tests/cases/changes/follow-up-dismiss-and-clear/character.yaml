specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
followUps: [{ id: focus-1, followUp: test-offers:focus }, { id: focus-2, followUp: test-offers:focus }]
