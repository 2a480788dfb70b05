id: weapons.sickle
type: weapon
tags: [property.light]
fields:
  category: simple
  damage: 1d4
  damageType: damage.slashing
  weight: 2
  cost: 1
