proposedChanges:
  [
    {
      to: self,
      step: hurt,
      change: { type: adjust, field: test-skirmish:hp.current, by: -1, tags: [damage.fire] },
    },
  ]
