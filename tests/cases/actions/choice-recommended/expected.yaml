outcome: { result: strain, data: { paid: 2 } }
log: [{ step: cost, action: test-skirmish:push, kind: choice, by: engine, option: strain }]
proposedChanges:
  - { to: self, step: cost, change: { type: adjust, field: test-skirmish:stress, by: 2 } }
  - { to: self, step: cost, change: { type: adjust, field: test-skirmish:hp.current, by: -1 } }
