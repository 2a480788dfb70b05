ok: true
adjustments:
  [
    { copies: [a, b] },
    { copies: [a, b] },
    { copies: [a] },
    { copies: [rope, kit] },
    { copies: [rope] },
    { copies: [kit] },
    { copies: [] },
  ]
character:
  inventory:
    - { id: a, item: test-changes:weapons.pistol, equipped: true, state: { shots: 4 } }
    - {
        id: b,
        item: test-changes:weapons.pistol,
        templates: [test-changes:templates.drum],
        state: { shots: 10 },
      }
    - { id: kit, item: test-changes:gear.kit, quantity: 10 }
