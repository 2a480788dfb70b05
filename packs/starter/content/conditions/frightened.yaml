id: conditions.frightened
type: condition
tags: [mind]
effects:
  - { target: { rolls: [check, attack] }, op: rollModifier, value: { kind: disadvantage }, scope: applied }
