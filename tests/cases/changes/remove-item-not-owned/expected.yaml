ok: false
errors: [not-owned]
