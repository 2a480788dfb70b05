errors: [invalid-link-value]
