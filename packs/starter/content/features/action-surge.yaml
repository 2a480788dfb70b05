id: features.action-surge
type: feature
effects:
  - { target: uses.actionSurge.max, op: add, value: 1 }
actions:
  - id: use
    available: uses.actionSurge.left > 0 && able
    steps:
      - { id: spend, kind: changes, changes: [{ type: adjust, field: uses.actionSurge.left, by: -1 }] }
