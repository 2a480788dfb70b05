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
  - {
      id: test-offers:advance,
      kind: derived,
      followUp: test-offers:advance,
      to: self,
      required: false,
      action: { id: test-offers:rest, followUp: test-offers:advance },
      params: {},
    }
  - {
      id: test-offers:pet-sheet,
      kind: derived,
      followUp: test-offers:pet-sheet,
      to: self,
      required: false,
      create: { link: test-offers:pet, start: test-offers:beast, pack: test-offers, params: {} },
    }
  - id: test-offers:charms.bell#polish@b
    kind: derived
    followUp: test-offers:charms.bell#polish
    source: { type: item, id: test-offers:charms.bell, entry: b }
    to: self
    required: false
    changes: [{ type: setState, entry: b, key: cracks, value: 0 }]
