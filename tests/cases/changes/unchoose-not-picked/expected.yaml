ok: false
errors: [not-picked]
