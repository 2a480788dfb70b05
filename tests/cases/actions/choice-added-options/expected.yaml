needs:
  {
    step: cost,
    kind: choice,
    options: [strain, yield, 'test-skirmish:talents.grit#endure'],
    recommended: strain,
  }
