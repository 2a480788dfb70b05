id: weapons.greataxe
type: weapon
tags: [property.heavy, property.two-handed]
fields:
  category: martial
  damage: 1d12
  damageType: damage.slashing
  weight: 7
  cost: 30
