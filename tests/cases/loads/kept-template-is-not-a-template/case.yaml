description: What an item keeps on copies must be a template
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: {} } }
      content: [{ id: rope, type: gear, keepsTemplates: [{ template: rope, copies: { type: gear } }] }]
