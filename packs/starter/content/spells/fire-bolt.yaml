id: spells.fire-bolt
type: spell
tags: [list.wizard]
fields:
  level: 0
  targets: 1
  attack: ranged
  dice: 1d10
  damageType: damage.fire
