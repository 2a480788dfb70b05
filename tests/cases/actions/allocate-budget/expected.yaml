log: [{ step: points, kind: allocate, by: app, amounts: { test-skirmish:grace: 2, test-skirmish:wits: 0 } }]
proposedChanges: [{ to: self, step: points, change: { type: adjust, field: test-skirmish:grace, by: 2 } }]
