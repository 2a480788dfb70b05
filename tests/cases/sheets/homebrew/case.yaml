description: Homebrew content uses the pinned packs' types and joins their queries
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { power: { type: integer } }
        contentTypes: { perk: { effects: [{ target: power, op: add, value: 1 }] } }
        choices: [{ id: gift, from: { type: perk } }]
      content: []
