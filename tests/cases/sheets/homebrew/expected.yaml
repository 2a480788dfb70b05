values: { test:power: { value: 5 } }
issues: []
errors: []
