description: Templates replace, build on and remove fields and tags, in the copy's order
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [heavy, metal, magic]
        templateFields: { bonus: { type: integer, default: 0 } }
        fields: { price: { type: integer, formula: sumCopies(copy.fields.price) }, plain: { type: integer } }
        contentTypes:
          armor:
            carried: true
            fields: { price: { type: integer }, strength: { type: integer, default: 5 } }
            computed:
              bonus: { type: integer, formula: item.bonus }
              demanding: { type: boolean, formula: has(item.strength) }
              tagged: { type: boolean, formula: "item.tags == ['metal', 'magic', 'heavy']" }
      content:
        - { id: plate, type: armor, tags: [heavy, metal], fields: { price: 100, strength: 15 } }
        - id: light
          type: template
          appliesTo: { type: armor }
          removeTags: [heavy]
          tags: [magic]
          fields: { strength: null, price: base.price * 2, bonus: 1 }
        - id: rune
          type: template
          appliesTo: { type: armor }
          tags: [heavy, magic]
          fields: { price: prior.price + 5, bonus: 2 }
          effects: [{ target: plain, op: add, value: item.price - base.price }]
