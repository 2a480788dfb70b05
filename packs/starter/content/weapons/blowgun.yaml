id: weapons.blowgun
type: weapon
tags: [property.loading]
fields:
  category: martial
  ranged: true
  damage: 1
  damageType: damage.piercing
  ammunition: gear.needles
  range: 25
  longRange: 100
  weight: 1
  cost: 10
