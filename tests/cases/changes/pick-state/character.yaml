specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
features:
  [
    {
      id: scout,
      item: test-changes:callings.scout,
      choices:
        { talents: [{ option: test-changes:talents.armorer }, { option: test-changes:talents.lucky }] },
    },
  ]
choices: { gift: [{ option: test-changes:talents.lucky, state: { spent: 2 } }] }
