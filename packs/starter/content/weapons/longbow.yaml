id: weapons.longbow
type: weapon
tags: [property.heavy, property.two-handed]
fields:
  category: martial
  ranged: true
  damage: 1d8
  damageType: damage.piercing
  ammunition: gear.arrows
  range: 150
  longRange: 600
  weight: 2
  cost: 50
