id: gear.healing-potion
type: gear
tags: [magic]
fields: { weight: 0.5, cost: 50 }
actions:
  - id: drink
    available: self.quantity > 0 && able
    participants:
      target: { max: 1 }
    steps:
      - { id: roll, kind: roll, parts: [{ dice: 2d4 + 2 }] }
      - id: use
        kind: changes
        changes:
          - { type: adjustQuantity, entry: self, by: -1 }
          - {
              type: adjust,
              when: size(participants.target) == 0,
              field: hp.current,
              by: steps.roll.total,
              tags: [healing],
            }
      - id: give
        kind: changes
        each: target
        to: target
        changes: [{ type: adjust, field: hp.current, by: steps.roll.total, tags: [healing] }]
