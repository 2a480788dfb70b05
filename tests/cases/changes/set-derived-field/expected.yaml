ok: false
errors: [not-input-field]
