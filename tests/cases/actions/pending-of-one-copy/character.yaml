specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
features: [{ id: h, item: test-skirmish:callings.herald }, { id: s, item: test-skirmish:callings.scout }]
