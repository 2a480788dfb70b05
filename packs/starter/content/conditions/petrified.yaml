id: conditions.petrified
type: condition
grants:
  - { item: conditions.incapacitated, scope: applied }
immuneTo:
  - { id: poisoned, items: [conditions.poisoned], scope: applied }
effects:
  - { target: status, op: grant, value: { tag: status.limp }, scope: applied }
  - { target: status, op: grant, value: { tag: status.exposed }, scope: applied }
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
  - { target: defenses.resistant, op: grant, value: { tag: damage }, scope: applied }
  - { target: defenses.immune, op: grant, value: { tag: damage.poison }, scope: applied }
