errors: [unknown-action]
errorData: [{ action: 'test-skirmish:talents.voice#shout', source: test-skirmish:talents.voice }]
