description: Every dependency must be loaded, in a version that its range takes
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 0.2.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: {}

      content: []
  - inline:
      manifest:
        {
          id: extra,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: CC0-1.0,
          defaultLanguage: en,
          dependencies: { game: ^0.1.0, other: ^1.0.0 },
        }
      rules: {}

      content: []
