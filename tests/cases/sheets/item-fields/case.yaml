description: Item fields are formulas over the item and raw inputs, with declared defaults
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { size: { type: integer, input: true, default: 2 } }
        templateFields: { bonus: { type: integer, default: 4 }, rarity: { type: string } }
        effects: [{ target: size, op: add, value: 100 }]
        contentTypes:
          gear:
            carried: true
            fields:
              bulk: { type: integer }
              weight: { type: decimal, default: item.bulk / 2 }
              harm: { type: dice, default: 1d6 }
            computed:
              weight: { type: decimal, formula: item.weight }
              most: { type: integer, formula: maxOf(item.harm) + item.bonus }
              rare: { type: boolean, formula: has(item.rarity) }
      content: [{ id: pack, type: gear, fields: { bulk: size + 1 } }]
