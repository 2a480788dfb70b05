specVersion: 0.1.0
id: c
packs: [{ id: test-changes, version: 0.1.0 }]
inventory:
  - {
      id: test-changes-weapons-sling,
      item: test-changes:weapons.sling,
      equipped: true,
      quantity: 1,
      state: { shots: 1, grip: one },
    }
  - { id: test-changes-gear-kit, item: test-changes:gear.kit }
