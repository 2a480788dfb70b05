description: "A release whose compiled tree isn't its text's is refused"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { bonus: { type: integer, formula: '2' } } }
      content: []
      formulas:
        {
          '2': { text: '2', tree: { type: int, value: 3 } },
          '1': { text: '1', tree: { value: 1, type: int } },
        }
