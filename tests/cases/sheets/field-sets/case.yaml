description: An effect on a set of fields is an instance on each number field that it matches, homebrew included
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { stacking: { keys: { status: playerChooses } } }
        tags: [check]
        fields:
          climb: { type: integer, formula: 5, tags: [check] }
          trained: { type: boolean, tags: [check] }
          swim: { type: decimal, formula: 2.5, tags: [check] }
          speed: { type: integer, formula: 30 }
        contentTypes: { perk: {} }
      content:
        - id: keen
          type: perk
          effects:
            - {
                id: all,
                target: { fields: { where: "'check' in item.tags" } },
                op: add,
                value: 1,
                stackKey: status,
              }
            - { target: climb, op: add, value: 2, stackKey: status }
            - { target: { fields: { where: size(item.tags) > 1 } }, op: add, value: 7 }
