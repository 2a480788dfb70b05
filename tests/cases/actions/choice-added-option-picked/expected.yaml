outcome: { result: 'test-skirmish:talents.grit#endure', data: { paid: 9 } }
log: [{ by: app, option: 'test-skirmish:talents.grit#endure' }]
proposedChanges:
  - { to: self, step: cost, change: { type: setState, entry: g2, key: used, value: true } }
  - to: self
    step: cost
    change:
      {
        type: offerFollowUp,
        followUp: 'test-skirmish:talents.grit#gasp',
        source: { type: item, id: test-skirmish:talents.grit, entry: g2 },
      }
  - { to: self, step: cost, change: { type: adjust, field: test-skirmish:hp.current, by: -1 } }
