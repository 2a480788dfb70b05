id: spells.inflict-wounds
type: spell
tags: [list.cleric]
fields:
  level: 1
  targets: 1
  attack: melee
  dice: 3d10
  moreDice: 1d10
  damageType: damage.necrotic
