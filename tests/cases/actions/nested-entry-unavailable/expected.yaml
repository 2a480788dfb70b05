errors: [unknown-action]
errorData: [{ action: test-skirmish:attack, entry: blade }]
