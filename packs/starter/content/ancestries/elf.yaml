id: ancestries.elf
type: ancestry
state:
  castsWith: { type: string, default: int }
grants:
  - { item: features.fey-blood }
effects:
  - { target: ability.dex.score, op: add, value: 2 }
  - { target: ability.int.score, op: add, value: 1 }
  - { target: senses.darkvision, op: atLeast, value: 60 }
  - { target: creature.kinds, op: grant, value: { formula: "'elf'" } }
  - { target: trained.skills, op: grant, value: { tag: skill.perception } }
  - { target: trained.weapons, op: grant, value: { item: weapons.longsword } }
  - { target: trained.weapons, op: grant, value: { item: weapons.shortsword } }
  - { target: trained.weapons, op: grant, value: { item: weapons.shortbow } }
  - { target: trained.weapons, op: grant, value: { item: weapons.longbow } }
choices:
  - id: cantrip
    unique: cantrips
    from: { type: spell, where: "item.level == 0 && 'list.wizard' in item.tags" }
