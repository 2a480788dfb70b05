description: A saved value for an unknown or derived field, or of the wrong type, is ignored
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          level: { type: integer, input: true, default: 1 }
          size: { type: enum, values: [small, large], input: true, default: small }
          twice: { type: integer, formula: level * 2 }
      content: []
