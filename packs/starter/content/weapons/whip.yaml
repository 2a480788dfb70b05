id: weapons.whip
type: weapon
tags: [property.finesse, property.reach]
fields:
  category: martial
  damage: 1d4
  damageType: damage.slashing
  weight: 3
  cost: 2
