proposedChanges:
  - { to: self, step: grow, change: { type: adjust, field: test-skirmish:wits, by: 1 } }
  - { to: self, step: grow, change: { type: adjust, field: test-skirmish:might, by: 1 } }
