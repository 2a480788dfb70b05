values: { test:level: { value: 1 } }
errors: [pack-version-mismatch]
