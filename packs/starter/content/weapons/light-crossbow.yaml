id: weapons.light-crossbow
type: weapon
tags: [property.loading, property.two-handed]
fields:
  category: simple
  ranged: true
  damage: 1d8
  damageType: damage.piercing
  ammunition: gear.bolts
  range: 80
  longRange: 320
  weight: 5
  cost: 25
