id: spells.bless
type: spell
tags: [list.cleric, domain]
fields:
  level: 1
  concentration: true
  targets: 3
  moreTargets: 1
  lingersOn: target
effects:
  - target: { rolls: [attack, save] }
    op: add
    value: 1d4
    scope: applied
    stackKey: source
    duration: { amount: 1, unit: minute, concentration: true }
