log: [{ step: call/volume, action: 'test-skirmish:talents.voice#shout', total: 4 }]
