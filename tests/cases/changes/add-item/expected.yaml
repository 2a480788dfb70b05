ok: true
character:
  inventory:
    - {
        id: a,
        item: test-changes:weapons.pistol,
        templates: [test-changes:templates.drum],
        equipped: true,
        state: { shots: 12 },
      }
    - { id: b, item: test-changes:weapons.pistol, state: { shots: 99 } }
  features: [{ id: c, item: test-changes:callings.sage }]
