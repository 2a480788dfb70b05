errors: [invalid-participants]
