errors: [safety-limit-exceeded]
errorData: [{ limit: maxActionSteps }]
