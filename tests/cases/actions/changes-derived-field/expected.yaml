errors: [not-input-field]
errorData: [{ field: test-skirmish:athletics }]
