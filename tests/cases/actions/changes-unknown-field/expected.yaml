errors: [unknown-field]
errorData: [{ field: luck }]
