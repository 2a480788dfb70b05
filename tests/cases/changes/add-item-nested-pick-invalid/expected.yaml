ok: false
errors: [invalid-option]
