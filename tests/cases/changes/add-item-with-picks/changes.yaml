- type: addItem
  entry:
    id: scout
    item: test-changes:callings.scout
    choices:
      talents:
        [
          { option: test-changes:talents.lucky, choices: { charm: [{ option: coin }] } },
          { option: test-changes:talents.brawny },
        ]
      test-changes:talents.tracker/quarry: [{ option: folk }]
