id: spells.shatter
type: spell
tags: [list.wizard]
fields:
  level: 2
  save: con
  halfOnSave: true
  dice: 3d8
  moreDice: 1d8
  damageType: damage.thunder
