specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
followUps: [{ id: breather-1, followUp: test-skirmish:breather }]
