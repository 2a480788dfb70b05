id: weapons.handaxe
type: weapon
tags: [property.light, property.thrown]
fields:
  category: simple
  damage: 1d6
  damageType: damage.slashing
  range: 20
  longRange: 60
  weight: 2
  cost: 5
