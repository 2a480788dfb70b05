errors: [safety-limit-exceeded]
errorData: [{ limit: maxRerolls }]
