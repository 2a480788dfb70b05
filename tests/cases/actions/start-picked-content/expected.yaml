outcome: {}
log:
  - {
      step: volume,
      action: 'test-skirmish:talents.voice#shout',
      items: [{ source: { type: item, id: test-skirmish:talents.voice, entry: trade } }],
    }
proposedChanges:
  - to: self
    step: strain
    change:
      {
        type: setState,
        path: { entry: trade, choice: [talent] },
        option: test-skirmish:talents.voice,
        key: hoarse,
        value: true,
      }
