ok: false
changes: []
errors: [version-not-increased]
