errors: [safety-limit-exceeded]
errorData: [{ limit: maxExplosions }]
