ok: true
adjustments: []
character:
  features:
    - {
        id: scout,
        item: test-changes:callings.scout,
        choices:
          {
            talents:
              [
                { option: test-changes:talents.armorer },
                { option: test-changes:talents.lucky, state: { spent: 1 } },
              ],
          },
      }
  choices: { gift: [{ option: test-changes:talents.lucky }] }
