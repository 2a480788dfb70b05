id: weapons.flail
type: weapon
fields:
  category: martial
  damage: 1d8
  damageType: damage.bludgeoning
  weight: 2
  cost: 10
