description: An addition to no family, an unknown placeholder, a key that comes out twice and an unknown view-field set
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        families: { stat: [might], 'game:none': [more] }
        fields:
          '{other}.score': { type: integer }
          might.score: { type: integer }
          '{stat}.score': { type: integer }
        links: { pet: { fields: none } }
      content: []
