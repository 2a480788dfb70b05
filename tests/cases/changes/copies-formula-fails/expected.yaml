ok: false
errors: [unknown-name]
