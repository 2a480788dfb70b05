offers:
  - id: scarred-1
    kind: ephemeral
    followUp: test-offers:scarred
    to: self
    required: false
    changes:
      [
        { type: adjust, field: test-offers:xp, by: 4 },
        { type: set, field: test-offers:tough, value: true },
        { type: clearFollowUp, id: scarred-1 },
      ]
    cause:
      {
        field: test-offers:scars,
        by: 1,
        requested: 0,
        taken: 0,
        reason: overflow,
        clamped: false,
        tags: [strain],
      }
  - {
      id: toll-1,
      kind: ephemeral,
      followUp: test-offers:charms.bell#toll,
      source: { type: item, id: test-offers:charms.bell, entry: b },
      to: self,
      required: false,
    }
