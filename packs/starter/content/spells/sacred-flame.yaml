id: spells.sacred-flame
type: spell
tags: [list.cleric]
fields:
  level: 0
  targets: 1
  save: dex
  dice: 1d8
  damageType: damage.radiant
