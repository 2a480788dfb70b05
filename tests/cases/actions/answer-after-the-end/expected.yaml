errors: [answer-mismatch]
