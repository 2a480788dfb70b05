errors: [invalid-option]
