values: { test:shots: { value: 57 } }
errors: []
