id: weapons.light-hammer
type: weapon
tags: [property.light, property.thrown]
fields:
  category: simple
  damage: 1d4
  damageType: damage.bludgeoning
  range: 20
  longRange: 60
  weight: 2
  cost: 2
