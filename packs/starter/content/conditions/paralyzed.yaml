id: conditions.paralyzed
type: condition
grants:
  - { item: conditions.incapacitated, scope: applied }
effects:
  - { target: status, op: grant, value: { tag: status.limp }, scope: applied }
  - { target: status, op: grant, value: { tag: status.exposed }, scope: applied }
  - { target: status, op: grant, value: { tag: status.helpless }, scope: applied }
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
