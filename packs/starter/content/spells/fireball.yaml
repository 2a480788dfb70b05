id: spells.fireball
type: spell
tags: [list.wizard]
fields:
  level: 3
  save: dex
  halfOnSave: true
  dice: 8d6
  moreDice: 1d6
  damageType: damage.fire
