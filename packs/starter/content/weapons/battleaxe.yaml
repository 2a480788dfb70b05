id: weapons.battleaxe
type: weapon
fields:
  category: martial
  damage: 1d8
  damageType: damage.slashing
  versatile: 1d10
  weight: 4
  cost: 10
