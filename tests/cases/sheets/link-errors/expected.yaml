values: { test:sum: { value: 11 } }
errors: [unknown-link, invalid-link-value, invalid-link-value]
