errors: [safety-limit-exceeded]
errorData: [{ limit: maxDicePerItem }]
