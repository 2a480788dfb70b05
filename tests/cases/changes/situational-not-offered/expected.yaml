ok: false
errors: [situational-unavailable]
