id: weapons.warhammer
type: weapon
fields:
  category: martial
  damage: 1d8
  damageType: damage.bludgeoning
  versatile: 1d10
  weight: 2
  cost: 15
