specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
values: { test-offers:hp: 0, test-offers:tough: true }
inventory:
  [
    { id: a, item: test-offers:charms.bead, state: { cracks: 2 } },
    { id: b, item: test-offers:charms.bell, state: { cracks: 2 } },
  ]
followUps:
  - { id: down-1, followUp: test-offers:down }
  - { id: down-2, followUp: test-offers:down }
  - {
      id: shatter-1,
      followUp: test-offers:charm#shatter,
      source: { type: item, id: test-offers:charms.bead, entry: a },
    }
  - {
      id: shatter-2,
      followUp: test-offers:charm#shatter,
      source: { type: item, id: test-offers:charms.bell, entry: b },
    }
  - {
      id: toll-1,
      followUp: test-offers:charms.bell#toll,
      source: { type: item, id: test-offers:charms.bell, entry: b },
    }
  - { id: old-1, followUp: gone:old }
