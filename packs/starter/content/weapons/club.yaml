id: weapons.club
type: weapon
tags: [property.light]
fields:
  category: simple
  damage: 1d4
  damageType: damage.bludgeoning
  weight: 2
  cost: 0.1
