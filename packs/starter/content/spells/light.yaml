id: spells.light
type: spell
tags: [list.cleric, list.wizard]
fields:
  level: 0
  targets: 1
  lingersOn: target
