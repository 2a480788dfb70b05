outcome: { result: miss }
proposedChanges:
  - to: self
    step: shoot
    change:
      {
        type: adjustQuantity,
        copies: { type: test-skirmish:ammo, where: "item.kind == 'arrows' && self.quantity > 0" },
        limit: 1,
        by: -1,
      }
