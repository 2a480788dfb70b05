id: conditions.invisible
type: condition
effects:
  - { target: status, op: grant, value: { tag: status.elusive }, scope: applied }
  - { target: { rolls: [attack] }, op: rollModifier, value: { kind: advantage }, scope: applied }
