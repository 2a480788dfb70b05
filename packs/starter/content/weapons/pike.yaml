id: weapons.pike
type: weapon
tags: [property.heavy, property.reach, property.two-handed]
fields:
  category: martial
  damage: 1d10
  damageType: damage.piercing
  weight: 18
  cost: 5
