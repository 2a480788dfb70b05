id: weapons.shortsword
type: weapon
tags: [property.finesse, property.light]
fields:
  category: martial
  damage: 1d6
  damageType: damage.piercing
  weight: 2
  cost: 10
