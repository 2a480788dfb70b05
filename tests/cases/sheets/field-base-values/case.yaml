description: A field starts at its saved value, its formula, its default, or its type's empty value
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          saved: { type: integer, input: true, default: 1 }
          unsaved: { type: integer, input: true, default: 2 }
          sum: { type: integer, formula: saved + unsaved }
          preset: { type: string, default: plain }
          die: { type: dice, input: true }
          empty.integer: { type: integer }
          empty.decimal: { type: decimal }
          empty.boolean: { type: boolean }
          empty.string: { type: string }
          empty.enum: { type: enum, values: [a] }
          empty.id: { type: id, of: string }
          empty.dice: { type: dice }
          empty.set: { type: set, of: string }
      content: []
