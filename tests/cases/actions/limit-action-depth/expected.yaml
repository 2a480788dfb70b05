errors: [safety-limit-exceeded]
errorData: [{ limit: maxActionDepth }]
