specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
homebrew:
  rules: { display: { fields: { aim: { showWhen: aim > 0 } } } }
  content: [{ id: bow, type: gear, actions: [{ use: fire }] }]
