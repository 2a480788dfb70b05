id: weapons.glaive
type: weapon
tags: [property.heavy, property.reach, property.two-handed]
fields:
  category: martial
  damage: 1d10
  damageType: damage.slashing
  weight: 6
  cost: 20
