ok: false
errors: [unknown-field]
