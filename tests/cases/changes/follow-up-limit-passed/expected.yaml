ok: false
errors: [safety-limit-exceeded]
