id: spells.guiding-bolt
type: spell
tags: [list.cleric, status.marked]
fields:
  level: 1
  targets: 1
  attack: ranged
  dice: 4d6
  moreDice: 1d6
  damageType: damage.radiant
  lingersOn: target
effects:
  - target: status
    op: grant
    value: { tag: status.exposed }
    scope: applied
    duration: { amount: 1, unit: round }
  # The next attack on a marked creature removes whatever carries the same tag.
  - { target: status, op: grant, value: { tag: status.marked }, scope: applied }
