values: { test:count: { value: 17 } } # the copy, and 16 grants below it
errors: [safety-limit-exceeded]
