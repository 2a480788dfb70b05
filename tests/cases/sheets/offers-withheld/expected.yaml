offers:
  - {
      id: breather-1,
      kind: ephemeral,
      followUp: test-offers:breather,
      to: self,
      required: false,
      action: { id: test-offers:rest, followUp: breather-1 },
      params: {},
    }
