needs:
  {
    step: picks,
    kind: choice,
    options: [test-skirmish:talents.athlete, test-skirmish:talents.voice],
    recommended: test-skirmish:talents.voice,
  }
log:
  - { step: calling, kind: dice, faces: [2] }
  - { step: calling, kind: choice, by: app, option: test-skirmish:callings.herald }
  - { step: picks, kind: dice, faces: [2] }
