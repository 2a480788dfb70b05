outcome: { result: done, data: { picked: [test-skirmish:talents.voice] } }
log:
  - { by: engine, option: test-skirmish:talents.voice, index: 0, choice: { entry: h, choice: [talent] } }
  - { by: app, option: '#done', index: 1, choice: { entry: s, choice: [terrain] } }
