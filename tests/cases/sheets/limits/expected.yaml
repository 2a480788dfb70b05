values: { test:high: { value: 5 }, test:low: { value: -1 } }
issues: [{ code: out-of-limits, id: test:high }, { code: out-of-limits, id: test:low }]
errors: []
