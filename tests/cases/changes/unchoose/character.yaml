specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
features:
  [
    {
      id: scout,
      item: test-changes:callings.scout,
      choices: { talents: [{ option: test-changes:talents.lucky }, { option: test-changes:talents.brawny }] },
    },
  ]
choices: { origin: [{ option: city, choices: { ward: [{ option: hill }] } }] }
