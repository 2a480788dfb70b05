- {
    type: setState,
    copies: { type: test-changes:weapon, where: self.shots < item.magazine },
    key: shots,
    value: item.magazine,
  }
- {
    type: adjustState,
    copies: { type: test-changes:weapon, where: item.magazine > 2 },
    key: shots,
    by: -might,
  }
- { type: equip, copies: { type: test-changes:weapon }, limit: 1, equipped: true }
- { type: adjustQuantity, copies: { type: test-changes:gear }, by: -1 }
- { type: removeItem, copies: { type: test-changes:gear, where: self.quantity == 0 } }
- { type: setQuantity, copies: { type: test-changes:gear }, value: self.quantity * 5 }
- { type: removeItem, copies: { type: test-changes:armor } }
