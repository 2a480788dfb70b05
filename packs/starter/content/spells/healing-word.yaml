id: spells.healing-word
type: spell
tags: [list.cleric]
fields:
  level: 1
  time: bonus
  targets: 1
  spares: [construct, undead]
  dice: 1d4
  moreDice: 1d4
  addsModifier: true
