ok: false
errors: [invalid-shape]
