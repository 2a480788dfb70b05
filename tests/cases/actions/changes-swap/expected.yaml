proposedChanges:
  - { to: self, step: swap, change: { type: set, field: test-skirmish:might, value: 1 } }
  - { to: self, step: swap, change: { type: set, field: test-skirmish:wits, value: 3 } }
