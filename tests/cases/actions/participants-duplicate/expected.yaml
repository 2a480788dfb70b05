errors: [duplicate-id]
errorData: [{ id: a }]
