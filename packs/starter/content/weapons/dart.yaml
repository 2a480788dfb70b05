id: weapons.dart
type: weapon
tags: [property.finesse, property.thrown]
fields:
  category: simple
  ranged: true
  damage: 1d4
  damageType: damage.piercing
  range: 20
  longRange: 60
  weight: 0.25
  cost: 0.05
