specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
inventory: [{ id: axe, item: 'game:axe', templates: ['game:keen', 'game:cursed'] }]
