specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
inventory:
  - { id: a, item: test-changes:weapons.pistol, state: { shots: 1 } }
  - {
      id: b,
      item: test-changes:weapons.pistol,
      templates: [test-changes:templates.drum],
      state: { shots: 2 },
    }
  - { id: rope, item: test-changes:gear.rope }
  - { id: kit, item: test-changes:gear.kit, quantity: 3 }
