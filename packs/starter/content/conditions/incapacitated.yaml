id: conditions.incapacitated
type: condition
effects:
  - { target: status, op: grant, value: { tag: status.incapacitated }, scope: applied }
