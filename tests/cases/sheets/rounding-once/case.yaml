description: An integer's decimal from a formula or an add is rounded once, at the end
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          weight: { type: integer, formula: sumCopies(copy.fields.weight) }
          padded: { type: integer, formula: sumCopies(copy.fields.weight) }
          up: { type: integer, formula: sumCopies(copy.fields.weight), rounding: ceil }
        contentTypes: { gear: { carried: true, fields: { weight: { type: decimal } } } }
        effects: [{ target: padded, op: add, value: sumCopies(copy.fields.weight) }]
      content: [{ id: rope, type: gear, fields: { weight: 1.5 } }]
