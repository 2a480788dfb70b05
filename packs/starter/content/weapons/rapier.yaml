id: weapons.rapier
type: weapon
tags: [property.finesse]
fields:
  category: martial
  damage: 1d8
  damageType: damage.piercing
  weight: 2
  cost: 25
