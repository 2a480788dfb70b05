ok: true
adjustments: [{ copies: [test-changes-weapons-sling] }]
character:
  inventory:
    - { id: rope, item: test-changes:gear.rope }
    - { id: test-changes-gear-kit, item: test-changes:gear.kit, state: { uses: 1 } }
    - {
        id: test-changes-weapons-sling,
        item: test-changes:weapons.sling,
        equipped: true,
        state: { shots: 2 },
      }
