errors: [invalid-participants]
errorData: [{ role: helper }]
