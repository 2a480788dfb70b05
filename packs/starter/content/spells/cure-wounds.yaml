id: spells.cure-wounds
type: spell
tags: [list.cleric, domain]
fields:
  level: 1
  targets: 1
  spares: [construct, undead]
  dice: 1d8
  moreDice: 1d8
  addsModifier: true
