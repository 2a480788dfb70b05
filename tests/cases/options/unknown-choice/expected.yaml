errors: [unknown-choice]
