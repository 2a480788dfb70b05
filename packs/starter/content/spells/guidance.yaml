id: spells.guidance
type: spell
tags: [list.cleric]
fields:
  level: 0
  concentration: true
  targets: 1
  lingersOn: target
effects:
  - target: { rolls: [check] }
    op: add
    value: 1d4
    scope: applied
    stackKey: source
    duration: { amount: 1, unit: minute, concentration: true }
  - target: { steps: [check.done] }
    op: changes
    scope: applied
    value:
      changes: [{ type: removeEffect, applied: { where: item.id == @spells.guidance } }]
