description: When two packs set one setting, or override one property of an item, the pair is reported
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { settings: { rounding: floor }, contentTypes: { gear: {} } }
      content: [{ id: rope, type: gear }]
  - inline:
      manifest:
        {
          id: first,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: CC0-1.0,
          defaultLanguage: en,
          dependencies: { game: ^1.0.0 },
        }
      rules: {}
      content: [{ override: 'game:rope', tags: [long] }]
  - inline:
      manifest:
        {
          id: second,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: CC0-1.0,
          defaultLanguage: en,
          dependencies: { game: ^1.0.0 },
        }
      rules: { settings: { rounding: ceil } }
      content: [{ override: 'game:rope', tags: [short], repeatable: true }]
