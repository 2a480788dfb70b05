specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
inventory: [{ id: bow, item: test-skirmish:weapons.bow, equipped: true }]
