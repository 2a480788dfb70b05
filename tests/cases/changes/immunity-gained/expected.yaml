ok: true
issues: [{ code: immune, id: test-changes:talents.pure/poison }]
