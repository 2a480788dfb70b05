ok: false
errors: [unknown-change-type]
