proposedChanges:
  - to: self
    step: dull
    change:
      {
        type: setState,
        copies: { type: test-skirmish:weapon, where: "item.kind == 'edge'" },
        key: edge,
        value: "'dull'",
      }
  - {
      to: self,
      step: dull,
      change: { type: setState, picks: { where: self.hoarse }, key: hoarse, value: false },
    }
