id: spells.shocking-grasp
type: spell
tags: [list.wizard]
fields:
  level: 0
  targets: 1
  attack: melee
  dice: 1d8
  damageType: damage.lightning
