id: spells.shield-of-faith
type: spell
tags: [list.cleric]
fields:
  level: 1
  time: bonus
  concentration: true
  targets: 1
  lingersOn: target
effects:
  - target: ac
    op: add
    value: 2
    scope: applied
    stackKey: source
    duration: { amount: 10, unit: minute, concentration: true }
