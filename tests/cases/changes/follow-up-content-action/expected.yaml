ok: true
followUps:
  - id: riposte-1
    kind: ephemeral
    followUp: test-offers:knacks.riposte#riposte
    source: { type: item, id: test-offers:knacks.riposte }
    to: self
    required: false
    action: { id: test-offers:save, source: test-offers:knacks.riposte, followUp: riposte-1 }
    params: {}
    cause:
      {
        field: test-offers:hp,
        by: -2,
        requested: -3,
        taken: -3,
        reason: requested,
        clamped: false,
        tags: [damage.cold],
      }
  - id: toll-1
    kind: ephemeral
    followUp: test-offers:charms.bell#toll
    source: { type: item, id: test-offers:charms.bell, entry: whole }
    to: self
    required: false
    action: { id: test-offers:charms.bell#ring, entry: whole, followUp: toll-1 }
    params: {}
    cause:
      {
        field: test-offers:temp,
        by: -1,
        requested: 0,
        taken: 0,
        reason: absorbed,
        clamped: false,
        tags: [damage.cold],
      }
