description: Two standard items cannot derive the same instance ID
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} }, standardCopies: [{ type: gear }] }
      content: [{ id: gear.oil-lamp, type: gear }, { id: gear.oil.lamp, type: gear }]
