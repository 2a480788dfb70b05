proposedChanges:
  - {
      to: self,
      step: take,
      change: { type: addItem, entry: { id: ammo-arrows-2, item: test-skirmish:ammo.arrows, quantity: 13 } },
    }
  - {
      to: self,
      step: take,
      change: { type: addItem, entry: { id: ammo-arrows-3, item: test-skirmish:ammo.arrows } },
    }
  - to: self
    step: take
    change:
      type: addItem
      entry:
        {
          id: weapons-sword-1,
          item: test-skirmish:weapons.sword,
          equipped: true,
          templates: [test-skirmish:runes.flaming],
          state: { notches: 1 },
        }
  - to: self
    step: take
    change:
      {
        type: addItem,
        entry: { id: trade, item: test-skirmish:callings.scout, choices: { terrain: [{ option: marsh }] } },
      }
