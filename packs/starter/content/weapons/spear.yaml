id: weapons.spear
type: weapon
tags: [property.thrown]
fields:
  category: simple
  damage: 1d6
  damageType: damage.piercing
  range: 20
  longRange: 60
  versatile: 1d8
  weight: 3
  cost: 1
