id: spells.bane
type: spell
tags: [list.cleric]
fields:
  level: 1
  concentration: true
  targets: 3
  moreTargets: 1
  save: cha
  lingersOn: target
effects:
  - target: { rolls: [attack, save] }
    op: add
    value: -1d4
    scope: applied
    stackKey: source
    duration: { amount: 1, unit: minute, concentration: true }
