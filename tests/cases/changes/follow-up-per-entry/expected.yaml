ok: true
character:
  followUps:
    - {
        id: fortune-1,
        followUp: test-offers:fortune,
        params: { damage: 6, die: 1d6 + 2 },
        cause:
          {
            field: test-offers:luck,
            by: 2,
            requested: 2,
            taken: 2,
            reason: requested,
            clamped: false,
            tags: [],
          },
      }
    - {
        id: fortune-2,
        followUp: test-offers:fortune,
        params: { damage: 4, die: 1d6 + 3 },
        cause:
          {
            field: test-offers:luck,
            by: 3,
            requested: 3,
            taken: 3,
            reason: requested,
            clamped: false,
            tags: [],
          },
      }
