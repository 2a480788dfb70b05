specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
