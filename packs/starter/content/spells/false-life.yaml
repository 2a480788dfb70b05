id: spells.false-life
type: spell
tags: [list.wizard, ward]
fields:
  level: 1
  dice: 1d4 + 4
  moreDice: 5
