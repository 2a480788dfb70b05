description: "A slot's fields must be its pack's, with the same types, when that pack is loaded too"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: crew, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { tier: { type: integer }, heat: { type: integer } } }
      content: []
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        links:
          crew:
            {
              pack: crew,
              fields: { tier: { type: integer }, heat: { type: boolean }, coin: { type: integer } },
            }
          pet: { pack: absent, fields: { hp: { type: integer } } }
      content: []
