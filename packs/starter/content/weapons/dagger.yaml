id: weapons.dagger
type: weapon
tags: [property.finesse, property.light, property.thrown]
fields:
  category: simple
  damage: 1d4
  damageType: damage.piercing
  range: 20
  longRange: 60
  weight: 1
  cost: 2
