errors: [invalid-face]
