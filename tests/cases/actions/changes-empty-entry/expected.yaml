errors: [type-mismatch]
