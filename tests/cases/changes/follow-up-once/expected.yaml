ok: true
followUps:
  - id: focus-2
    kind: ephemeral
    followUp: test-offers:focus
    to: self
    required: true
    action: { id: test-offers:save, followUp: focus-2 }
    params: { damage: 7 }
    cause:
      &cause {
        field: test-offers:hp,
        by: -5,
        requested: -7,
        taken: -7,
        reason: requested,
        clamped: false,
        tags: [damage, damage.fire, damage.cold],
      }
character:
  followUps:
    - { id: focus-1, followUp: test-offers:focus, params: { damage: 1 } }
    - { id: focus-2, followUp: test-offers:focus, params: { damage: 7 }, cause: *cause }
