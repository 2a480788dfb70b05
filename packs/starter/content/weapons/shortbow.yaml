id: weapons.shortbow
type: weapon
tags: [property.two-handed]
fields:
  category: simple
  ranged: true
  damage: 1d6
  damageType: damage.piercing
  ammunition: gear.arrows
  range: 80
  longRange: 320
  weight: 2
  cost: 25
