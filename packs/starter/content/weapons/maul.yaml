id: weapons.maul
type: weapon
tags: [property.heavy, property.two-handed]
fields:
  category: martial
  damage: 2d6
  damageType: damage.bludgeoning
  weight: 10
  cost: 10
