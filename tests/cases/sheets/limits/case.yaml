description: A final value outside its limits is reported, in field order, and not clamped
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          cap: { type: integer, formula: 4 }
          high: { type: integer, input: true, max: 4, limits: { max: cap } }
          fine: { type: integer, formula: 4, limits: { min: 4, max: cap } }
          low: { type: integer, formula: -1, limits: { min: 0 } }
        effects: [{ target: high, op: add, value: 1 }]
      content: []
