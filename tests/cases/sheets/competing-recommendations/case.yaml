description: Competing sets are recommended by the field's policy, else the game's, ties to the earlier
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { competing: { recommend: lowest } }
        fields:
          game: { type: integer }
          high: { type: integer, recommend: highest }
          first: { type: integer, recommend: first }
          last: { type: integer, recommend: last }
        contentTypes:
          form:
            fields: { size: { type: integer } }
            effects:
              - { target: game, op: set, value: item.size }
              - { id: high, target: high, op: set, value: item.size }
              - { target: first, op: set, value: item.size }
              - { target: last, op: set, value: item.size }
      content:
        - { id: a, type: form, fields: { size: 2 } }
        - { id: b, type: form, fields: { size: 3 } }
        - { id: c, type: form, fields: { size: 1 } }
        - { id: d, type: form, fields: { size: 3 } }
