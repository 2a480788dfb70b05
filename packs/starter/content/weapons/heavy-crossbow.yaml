id: weapons.heavy-crossbow
type: weapon
tags: [property.heavy, property.loading, property.two-handed]
fields:
  category: martial
  ranged: true
  damage: 1d10
  damageType: damage.piercing
  ammunition: gear.bolts
  range: 100
  longRange: 400
  weight: 18
  cost: 50
