id: features.arcane-recovery
type: feature
effects:
  - { target: uses.arcaneRecovery.max, op: add, value: 1 }
actions:
  - id: use
    available: uses.arcaneRecovery.left > 0 && uses.slot1.left + uses.slot2.left < uses.slot1.max + uses.slot2.max
    steps:
      - id: slots
        kind: choice
        recommend: options[size(options) - 1]
        options:
          - id: first
            when: uses.slot1.left < uses.slot1.max
            changes: [{ type: adjust, field: uses.slot1.left, by: ceil(level / 2) }]
          - id: second
            when: uses.slot2.left < uses.slot2.max
            changes: [{ type: adjust, field: uses.slot2.left, by: 1 }]
        changes: [{ type: adjust, field: uses.arcaneRecovery.left, by: -1 }]
