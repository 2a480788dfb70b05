ok: true
adjustments: []
character:
  inventory:
    - {
        id: gun,
        item: test-changes:weapons.pistol,
        equipped: false,
        quantity: 1,
        state: { shots: 4, grip: one },
      }
    - { id: rope, item: test-changes:gear.rope, quantity: 0 }
