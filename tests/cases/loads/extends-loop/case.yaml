description: A chain of parents cannot loop
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} } }
      content: [{ id: a, type: gear, extends: b }, { id: b, type: gear, extends: a }]
