id: weapons.hand-crossbow
type: weapon
tags: [property.light, property.loading]
fields:
  category: martial
  ranged: true
  damage: 1d6
  damageType: damage.piercing
  ammunition: gear.bolts
  range: 30
  longRange: 120
  weight: 3
  cost: 75
