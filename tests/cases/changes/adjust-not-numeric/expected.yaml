ok: false
errors: [wrong-type]
