id: weapons.lance
type: weapon
tags: [property.reach]
fields:
  category: martial
  damage: 1d12
  damageType: damage.piercing
  weight: 6
  cost: 10
