ok: false
errors: [faces-required]
