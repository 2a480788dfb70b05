errors: [invalid-option]
errorData: [{ param: condition, option: conditions.doomed }]
