ok: true
issues: [{ code: immune, id: test-changes:talents.pure/poison }]
character: { applied: [{ id: p, source: test-changes:conditions.poisoned }] }
