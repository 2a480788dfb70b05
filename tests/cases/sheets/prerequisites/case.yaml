description: False prerequisites of held content and inline options are issues, unless what activates them waives them
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { might: { type: integer, formula: 10 } }
        contentTypes: { perk: {} }
      content:
        - { id: below, type: perk, prerequisites: [{ id: never, when: false }] }
        - {
            id: brute,
            type: perk,
            prerequisites: [{ id: strong, when: might >= 13 }],
            grants: [{ item: below }],
          }
        - id: gifted
          type: perk
          prerequisites: [{ id: met, when: might == 12 }]
          grants: [{ item: brute, waivePrerequisites: true }]
          choices:
            - { id: free, from: { items: [below] }, waivePrerequisites: true }
            - id: raise
              from:
                options:
                  - id: might
                    prerequisites: [{ id: cap, when: might <= 11 }]
                    effects: [{ target: might, op: add, value: 2 }]
