specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
features:
  [
    {
      id: trade,
      item: test-skirmish:callings.herald,
      choices: { talent: [{ option: test-skirmish:talents.voice }] },
    },
  ]
