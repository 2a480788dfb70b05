description: "A local reference doesn't reach a pack that is loaded but isn't a dependency"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} } }
      content: []
  - inline:
      manifest: { id: extra, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: {}
      content: [{ id: rope, type: gear }]
