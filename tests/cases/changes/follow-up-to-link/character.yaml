specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
links: { test-offers:crew: crows }
