specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
values: { test-offers:xp: 10, test-offers:pet: true }
inventory:
  [{ id: b, item: test-offers:charms.bell, state: { cracks: 1 } }, { id: c, item: test-offers:charms.bell }]
followUps: [{ id: breather-1, followUp: test-offers:breather }]
