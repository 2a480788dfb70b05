id: weapons.net
type: weapon
tags: [property.thrown]
fields:
  category: martial
  ranged: true
  range: 5
  longRange: 15
  weight: 3
  cost: 1
effects:
  - target: { steps: [strike.hit], from: self }
    op: changes
    value:
      changes: [{ type: applyEffect, source: '@conditions.restrained' }]
