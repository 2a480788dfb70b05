errors: [invalid-participants]
errorData: [{ role: observer }]
