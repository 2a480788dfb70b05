proposedChanges:
  - {
      to: self,
      step: work,
      change: { type: applyTemplate, entry: blade, template: test-skirmish:runes.flaming },
    }
  - {
      to: self,
      step: work,
      change: { type: removeTemplate, entry: blade, template: test-skirmish:runes.flaming },
    }
  - { to: self, step: work, change: { type: equip, copies: { type: test-skirmish:weapon }, equipped: false } }
  - { to: self, step: work, change: { type: setQuantity, entry: quiver, value: 3 } }
  - {
      to: self,
      step: work,
      change: { type: removeItem, copies: { type: test-skirmish:ammo, where: self.quantity == 0 } },
    }
  - { to: self, step: work, change: { type: unchoose, path: { entry: trade, choice: [terrain] } } }
  - {
      to: self,
      step: work,
      change: { type: choose, path: { entry: trade, choice: [terrain] }, option: hills },
    }
