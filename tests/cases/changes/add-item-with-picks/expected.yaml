ok: true
issues: [{ code: prerequisite-not-met, id: test-changes:talents.brawny/might }]
