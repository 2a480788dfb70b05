description: A dependency may come anywhere in the load order
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest:
        {
          id: extra,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: CC0-1.0,
          defaultLanguage: en,
          dependencies: { game: ^1.0.0 },
        }
      rules: {}
      content: [{ id: rope, type: gear }]
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} } }
      content: []
