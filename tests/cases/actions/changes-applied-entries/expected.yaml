proposedChanges:
  - {
      to: self,
      step: cleanse,
      change:
        { type: removeEffect, applied: { where: "item.id == 'test-skirmish:conditions.blessed'", limit: 1 } },
    }
  - {
      to: self,
      step: cleanse,
      change:
        {
          type: toggleEffect,
          applied: { where: "item.id == 'test-skirmish:conditions.doomed'" },
          active: false,
        },
    }
  - {
      to: self,
      step: cleanse,
      change: { type: adjustState, applied: { where: self.level > 1 }, key: level, by: -self.level + might },
    }
  - { to: self, step: cleanse, change: { type: setState, applied: { where: true }, key: level, value: 1 } }
