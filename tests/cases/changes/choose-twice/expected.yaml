ok: false
errors: [duplicate-id]
