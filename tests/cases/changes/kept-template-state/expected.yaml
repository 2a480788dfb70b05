ok: true
character:
  inventory:
    - { id: a, item: test-changes:weapons.club, state: { charges: 6 } }
    - {
        id: b,
        item: test-changes:weapons.club,
        templates: [test-changes:templates.charged],
        state: { charges: 7 },
      }
