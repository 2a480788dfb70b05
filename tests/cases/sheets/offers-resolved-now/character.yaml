specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
values: { test-offers:scars: 3 }
followUps:
  - {
      id: scarred-1,
      followUp: test-offers:scarred,
      cause:
        {
          field: test-offers:scars,
          by: 1,
          requested: 0,
          taken: 0,
          reason: overflow,
          clamped: false,
          tags: [strain],
        },
    }
  - {
      id: toll-1,
      followUp: test-offers:charms.bell#toll,
      source: { type: item, id: test-offers:charms.bell, entry: b },
    }
