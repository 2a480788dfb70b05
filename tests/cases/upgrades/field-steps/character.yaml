specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
values: { 'game:might': 4, 'game:luck': 7, 'game:rank': 2 }
