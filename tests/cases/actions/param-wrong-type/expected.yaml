errors: [wrong-type]
