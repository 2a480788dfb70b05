id: weapons.scimitar
type: weapon
tags: [property.finesse, property.light]
fields:
  category: martial
  damage: 1d6
  damageType: damage.slashing
  weight: 3
  cost: 25
