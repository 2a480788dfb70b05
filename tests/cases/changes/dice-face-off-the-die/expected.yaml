ok: false
errors: [invalid-face]
