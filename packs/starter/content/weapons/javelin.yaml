id: weapons.javelin
type: weapon
tags: [property.thrown]
fields:
  category: simple
  damage: 1d6
  damageType: damage.piercing
  range: 30
  longRange: 120
  weight: 2
  cost: 0.5
