ok: false
errors: [unknown-choice]
