id: spells.ray-of-frost
type: spell
tags: [list.wizard]
fields:
  level: 0
  targets: 1
  attack: ranged
  dice: 1d8
  damageType: damage.cold
  lingersOn: target
effects:
  - target: { fields: { where: "'speed' in item.tags" } }
    op: add
    value: -10
    scope: applied
    stackKey: source
    duration: { amount: 1, unit: round }
