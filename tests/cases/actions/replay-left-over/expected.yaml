errors: [answer-mismatch]
errorData: [{ index: 1 }]
