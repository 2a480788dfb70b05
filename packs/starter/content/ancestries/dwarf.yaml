id: ancestries.dwarf
type: ancestry
grants:
  - { item: features.iron-gut }
  - { item: features.hardy }
effects:
  - { target: ability.con.score, op: add, value: 2 }
  - { target: ability.wis.score, op: add, value: 1 }
  - { target: speed.walk, op: add, value: -5 }
  - { target: senses.darkvision, op: atLeast, value: 60 }
  - { target: creature.kinds, op: grant, value: { formula: "'dwarf'" } }
  - { target: trained.weapons, op: grant, value: { item: weapons.battleaxe } }
  - { target: trained.weapons, op: grant, value: { item: weapons.handaxe } }
  - { target: trained.weapons, op: grant, value: { item: weapons.light-hammer } }
  - { target: trained.weapons, op: grant, value: { item: weapons.warhammer } }
