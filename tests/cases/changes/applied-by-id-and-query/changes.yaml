- {
    type: adjustState,
    applied: { where: item.id == @conditions.poisoned },
    key: level,
    by: 'self.level == 1 ? 3 : 2',
  }
- { type: toggleEffect, id: b, active: true }
- { type: setState, entry: c, key: level, value: 2 }
- { type: toggleEffect, applied: { where: self.level == 2 }, active: false }
- { type: removeEffect, applied: { where: self.level > 3, limit: 1 } }
- { type: removeEffect, applied: { where: false } }
