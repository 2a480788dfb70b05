description: Homebrew that doesn't load gives its errors and nothing else
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { power: { type: integer } }
        constraints: [{ id: never, check: false }]
      content: []
