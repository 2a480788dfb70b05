ok: false
errors: [standard-copy]
