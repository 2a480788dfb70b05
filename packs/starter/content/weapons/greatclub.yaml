id: weapons.greatclub
type: weapon
tags: [property.two-handed]
fields:
  category: simple
  damage: 1d8
  damageType: damage.bludgeoning
  weight: 10
  cost: 0.2
