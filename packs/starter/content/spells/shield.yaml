id: spells.shield
type: spell
tags: [list.wizard]
fields:
  level: 1
  time: reaction
  lingersOn: caster
effects:
  - target: ac
    op: add
    value: 5
    scope: applied
    stackKey: source
    duration: { amount: 1, unit: round }
  - { target: { incoming: { tags: [missile] } }, op: multiply, value: 0, scope: applied }
