errors: [unknown-action]
