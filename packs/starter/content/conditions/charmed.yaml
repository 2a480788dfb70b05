id: conditions.charmed
type: condition
tags: [mind]
effects:
  - { target: status, op: grant, value: { tag: status.charmed }, scope: applied }
