ok: false
errors: [out-of-range]
