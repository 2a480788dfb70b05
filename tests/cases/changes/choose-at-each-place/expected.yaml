ok: true
issues: []
character:
  choices: { origin: [{ option: city, choices: { ward: [{ option: hill }] } }], lucky: [{ option: 4 }] }
  features:
    - id: scout
      item: test-changes:callings.scout
      choices:
        talents: [{ option: test-changes:talents.lucky, choices: { charm: [{ option: bone }] } }]
        test-changes:talents.tracker/quarry: [{ option: folk }]
  inventory:
    - {
        id: club,
        item: test-changes:weapons.club,
        templates: [test-changes:templates.charged],
        choices: { test-changes:templates.charged/element: [{ option: cold }] },
      }
