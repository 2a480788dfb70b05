ok: true
followUps:
  - {
      id: down-1,
      kind: ephemeral,
      followUp: test-offers:down,
      to: self,
      required: true,
      action: { id: test-offers:save, followUp: down-1 },
      params: {},
    }
  - id: shatter-1
    kind: ephemeral
    followUp: test-offers:charm#shatter
    source: { type: item, id: test-offers:charms.bead, entry: b }
    to: self
    required: false
    changes: [{ type: removeItem, entry: b }, { type: clearFollowUp, id: shatter-1 }]
