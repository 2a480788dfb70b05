id: weapons.sling
type: weapon
fields:
  category: simple
  ranged: true
  damage: 1d4
  damageType: damage.bludgeoning
  ammunition: gear.sling-bullets
  range: 30
  longRange: 120
  weight: 0
  cost: 0.1
