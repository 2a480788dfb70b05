log: [{ step: scores, kind: allocate }]
proposedChanges:
  - { to: self, step: scores, change: { type: set, field: test-skirmish:might, value: 0 } }
  - { to: self, step: scores, change: { type: set, field: test-skirmish:wits, value: 1 } }
  - { to: self, step: scores, change: { type: set, field: test-skirmish:grace, value: 2 } }
