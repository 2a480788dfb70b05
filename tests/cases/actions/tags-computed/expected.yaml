proposedChanges:
  [
    {
      to: self,
      step: mark,
      change: { type: adjust, field: test-skirmish:stress, by: 1, tags: [tired, damage] },
    },
  ]
