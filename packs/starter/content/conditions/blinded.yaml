id: conditions.blinded
type: condition
effects:
  - { target: status, op: grant, value: { tag: status.no-sight }, scope: applied }
  - { target: status, op: grant, value: { tag: status.exposed }, scope: applied }
  - { target: { rolls: [attack] }, op: rollModifier, value: { kind: disadvantage }, scope: applied }
