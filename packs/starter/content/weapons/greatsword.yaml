id: weapons.greatsword
type: weapon
tags: [property.heavy, property.two-handed]
fields:
  category: martial
  damage: 2d6
  damageType: damage.slashing
  weight: 6
  cost: 50
