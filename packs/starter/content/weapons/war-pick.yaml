id: weapons.war-pick
type: weapon
fields:
  category: martial
  damage: 1d8
  damageType: damage.piercing
  weight: 2
  cost: 5
