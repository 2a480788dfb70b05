id: weapons.mace
type: weapon
fields:
  category: simple
  damage: 1d6
  damageType: damage.bludgeoning
  weight: 4
  cost: 5
