values: { test:twice: { value: 2 }, test:size: { value: small } }
errors: [unknown-field, not-input-field, wrong-type, wrong-type]
