id: weapons.morningstar
type: weapon
fields:
  category: martial
  damage: 1d8
  damageType: damage.piercing
  weight: 4
  cost: 15
