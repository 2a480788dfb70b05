specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
features:
  [
    {
      id: calling,
      item: test-changes:callings.scout,
      state: { level: 2 },
      choices: { talents: [{ option: test-changes:talents.lucky }] },
    },
  ]
