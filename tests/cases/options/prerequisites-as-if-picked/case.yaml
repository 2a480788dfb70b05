description: An option's prerequisites are asked with it active, deep in a granted choice of a standard copy
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { might: { type: integer, formula: 20 }, wits: { type: integer, formula: 19 } }
        contentTypes: { perk: {}, kit: {} }
        standardCopies: [{ type: kit }]
      content:
        - { id: kit, type: kit, grants: [{ item: training }] }
        - id: training
          type: perk
          choices:
            - id: raise
              from:
                options:
                  - id: might
                    prerequisites: [{ id: cap, when: might <= 20 }]
                    effects: [{ target: might, op: add, value: 1 }]
                  - id: wits
                    prerequisites: [{ id: cap, when: wits <= 20 }]
                    effects: [{ target: wits, op: add, value: 1 }]
input:
  choice: { entry: test-kit, choice: [test:training/raise] }
