id: ancestries.human
type: ancestry
effects:
  - { target: { fields: { where: "'score' in item.tags" } }, op: add, value: 1 }
