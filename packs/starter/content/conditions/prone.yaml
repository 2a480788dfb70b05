id: conditions.prone
type: condition
effects:
  - { target: status, op: grant, value: { tag: status.prone }, scope: applied }
  - { target: { rolls: [attack] }, op: rollModifier, value: { kind: disadvantage }, scope: applied }
