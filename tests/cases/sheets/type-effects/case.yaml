description: A content type's effects and grants come before its item's, less those that the item suppresses
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { guard: { type: integer } }
        contentTypes:
          perk: {}
          armor:
            carried: true
            effects: [{ id: bulk, target: guard, op: add, value: 100 }, { target: guard, op: add, value: 1 }]
            grants: [{ item: first }]
      content:
        - { id: first, type: perk }
        - { id: second, type: perk }
        - id: shield
          type: armor
          suppress: [bulk]
          effects: [{ target: guard, op: add, value: 2 }]
          grants: [{ item: second }]
