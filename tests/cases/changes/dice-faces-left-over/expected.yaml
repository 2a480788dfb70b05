ok: false
errors: [faces-mismatch]
