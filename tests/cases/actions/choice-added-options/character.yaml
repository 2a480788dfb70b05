specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
features: [{ id: g1, item: test-skirmish:talents.grit }, { id: g2, item: test-skirmish:talents.grit }]
