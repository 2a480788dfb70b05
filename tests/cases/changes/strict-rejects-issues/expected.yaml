ok: false
errors: [rules-issue]
issues: [{ code: out-of-limits, id: test-changes:might }]
