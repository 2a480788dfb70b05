specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
features: [{ id: spare, item: 'game:lamp' }, { id: game-lamp, item: 'game:lamp' }]
