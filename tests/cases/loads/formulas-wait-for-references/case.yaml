description: Formulas are checked only once every reference resolves
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { bonus: { type: integer, formula: '1 +' } } }
      content: [{ id: rope, type: gear }]
