description: Hidden content that is owned or picked still works and is reported, a bare reference too
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { power: { type: integer } }
        contentTypes: { perk: {} }
        choices:
          [{ id: named, from: { items: [old] }, activate: false }, { id: taken, from: { items: [old] } }]
      content: [{ id: old, type: perk, effects: [{ target: power, op: add, value: 1 }] }]
  - inline:
      manifest:
        {
          id: extra,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: MIT,
          defaultLanguage: en,
          dependencies: { test: ^1.0.0 },
          hides: [test:old],
        }
      rules: {}
      content: []
