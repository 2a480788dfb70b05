description: Each faulty formula is an error with its cause, in the document that holds it
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { bonus: { type: integer, formula: '1 +' } }, contentTypes: { gear: {} } }
      content:
        - { id: rope, type: gear }
        - {
            id: ring,
            type: gear,
            effects: [{ target: bonus, op: add, when: 'floor(1, 2) > 0', value: 'luck()' }],
          }
