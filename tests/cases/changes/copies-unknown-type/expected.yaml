ok: false
errors: [unknown-reference]
