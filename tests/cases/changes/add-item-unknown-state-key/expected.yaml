ok: false
errors: [unknown-state-key]
