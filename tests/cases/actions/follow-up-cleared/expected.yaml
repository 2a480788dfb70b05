proposedChanges:
  - { to: self, step: rest, change: { type: set, field: test-skirmish:stress, value: 0 } }
  - { to: self, step: '', change: { type: clearFollowUp, id: breather-1 } }
