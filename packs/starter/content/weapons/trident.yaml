id: weapons.trident
type: weapon
tags: [property.thrown]
fields:
  category: martial
  damage: 1d6
  damageType: damage.piercing
  range: 20
  longRange: 60
  versatile: 1d8
  weight: 4
  cost: 5
