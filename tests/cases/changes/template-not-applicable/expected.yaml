ok: false
errors: [template-not-applicable]
