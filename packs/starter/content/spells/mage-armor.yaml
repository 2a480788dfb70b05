id: spells.mage-armor
type: spell
tags: [list.wizard]
fields:
  level: 1
  targets: 1
  lingersOn: target
effects:
  - target: ac
    op: set
    value: 13 + ability.dex.mod
    when: armor.worn == 0
    scope: applied
    stackKey: source
    duration: { amount: 8, unit: hour }
