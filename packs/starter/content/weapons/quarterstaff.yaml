id: weapons.quarterstaff
type: weapon
fields:
  category: simple
  damage: 1d6
  damageType: damage.bludgeoning
  versatile: 1d8
  weight: 4
  cost: 0.2
