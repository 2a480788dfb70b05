description: Fields in a loop, and those that read a failed field, have its error while the rest calculate
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          reader: { type: integer, formula: b + 1 }
          a: { type: integer, formula: 1 }
          b: { type: integer, formula: a + 1 }
          zero: { type: integer, input: true }
          ratio: { type: decimal, formula: 1 / zero }
          guarded: { type: integer }
          fine: { type: integer, formula: zero + 3 }
        contentTypes: { perk: {} }
      content:
        - id: knot
          type: perk
          effects: [{ target: a, op: add, value: b }, { target: guarded, op: add, value: 1, when: ratio > 0 }]
