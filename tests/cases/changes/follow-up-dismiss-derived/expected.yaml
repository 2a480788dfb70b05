ok: false
errors: [unknown-follow-up]
