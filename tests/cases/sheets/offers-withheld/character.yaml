specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
values: { test-offers:xp: 10, test-offers:pet: true, test-offers:focused: true }
links: { test-offers:pet: rex }
followUps: [{ id: down-1, followUp: test-offers:down }, { id: breather-1, followUp: test-offers:breather }]
