description: A template field that a later pack declares again keeps its type
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { templateFields: { bonus: { type: integer }, rare: { type: boolean } } }
      content: []
  - inline:
      manifest: { id: extra, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { templateFields: { bonus: { type: dice }, rare: { type: boolean, default: true } } }
      content: []
