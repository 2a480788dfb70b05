id: conditions.charmed
type: condition
effects:
  - { target: status, op: grant, value: { tag: status.charmed }, scope: applied }
