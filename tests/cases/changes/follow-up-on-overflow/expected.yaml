ok: true
followUps:
  - id: scarred-1
    kind: ephemeral
    followUp: test-offers:scarred
    to: self
    required: false
    changes: [{ type: adjust, field: test-offers:xp, by: 2 }, { type: clearFollowUp, id: scarred-1 }]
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
