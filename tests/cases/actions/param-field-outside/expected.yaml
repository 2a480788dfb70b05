errors: [invalid-option]
errorData: [{ param: stat, option: stress }]
