ok: true
issues: []
adjustments: []
character:
  values:
    {
      test-changes:might: 3,
      test-changes:purse: 1.234568,
      test-changes:alert: true,
      test-changes:motto: might + 1,
      test-changes:stance: closed,
      test-changes:hitDie: 2d8 + 1,
      test-changes:favorite: test-changes:weapons.club,
      test-changes:known: [test-changes:talents.pure],
      test-changes:watched: [test-changes:hp.max],
      test-changes:notes: [anything],
      test-changes:resists: [damage.fire],
    }
