ok: true
issues: [{ code: out-of-limits, id: test-changes:might }]
character: { values: { test-changes:might: 5 } }
