ok: true
followUps:
  - {
      id: second-wind-1,
      kind: ephemeral,
      followUp: test-offers:second-wind,
      to: self,
      required: false,
      action: { id: test-offers:save, followUp: second-wind-1 },
      params: { damage: 4 },
    }
  - {
      id: down-1,
      kind: ephemeral,
      followUp: test-offers:down,
      to: self,
      required: true,
      action: { id: test-offers:save, followUp: down-1 },
      params: {},
    }
