errors: [invalid-participants]
errorData: [{ role: ally }]
