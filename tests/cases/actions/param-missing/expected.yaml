errors: [missing-param]
errorData: [{ param: dice }]
