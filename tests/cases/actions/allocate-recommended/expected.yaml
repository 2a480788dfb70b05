log: [{ kind: allocate, by: engine, amounts: { test-skirmish:wits: 1 } }]
proposedChanges: [{ to: self, step: points, change: { type: adjust, field: test-skirmish:wits, by: 1 } }]
