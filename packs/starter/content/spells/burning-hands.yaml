id: spells.burning-hands
type: spell
tags: [list.wizard]
fields:
  level: 1
  save: dex
  halfOnSave: true
  dice: 3d6
  moreDice: 1d6
  damageType: damage.fire
