id: gear.ember-wand
type: gear
tags: [magic, casts]
fields: { weight: 1, cost: 4000 }
# A granted spell sees this copy as `self`: `cast` finds the charges and the DC there.
state:
  charges: { type: integer, default: 7, min: 0, max: 7 }
  capacity: { type: integer, default: 7, min: 7, max: 7 }
  saveDc: { type: integer, default: 15 }
grants: [{ item: spells.fireball }]
actions:
  - id: recharge
    available: self.charges < self.capacity
    steps:
      - { id: roll, kind: roll, parts: [{ dice: 1d6 + 1 }] }
      - id: refill
        kind: changes
        changes:
          - {
              type: adjustState,
              entry: self,
              key: charges,
              by: 'min(steps.roll.total, self.capacity - self.charges)',
            }
