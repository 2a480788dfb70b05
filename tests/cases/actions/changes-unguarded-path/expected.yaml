errors: [no-such-key]
