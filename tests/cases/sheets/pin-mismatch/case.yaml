description: A pinned version that differs from the ruleset's is reported, and the sheet is computed
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { level: { type: integer, formula: 1 } }
      content: []
