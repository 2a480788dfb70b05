errors: [unknown-follow-up]
