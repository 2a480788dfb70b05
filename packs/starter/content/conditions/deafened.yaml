id: conditions.deafened
type: condition
effects:
  - { target: status, op: grant, value: { tag: status.no-hearing }, scope: applied }
