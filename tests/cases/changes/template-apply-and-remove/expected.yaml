ok: true
character:
  inventory:
    - {
        id: gun,
        item: test-changes:weapons.pistol,
        templates: [test-changes:templates.charged, test-changes:templates.drum],
        state: { charges: 7, shots: 11 },
      }
    - { id: club, item: test-changes:weapons.club, templates: [], state: { grip: two } }
