specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
inventory:
  - { id: gun, item: test-changes:weapons.pistol }
  - {
      id: club,
      item: test-changes:weapons.club,
      templates: [test-changes:templates.charged],
      state: { grip: two, charges: 1, lit: true },
    }
