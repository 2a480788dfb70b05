description: The first listed option in instance order applies, and each group is picked on its own
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        settings: { stacking: { keys: { morale: playerChooses } } }
        fields: { guard: { type: integer, formula: 10 } }
        contentTypes: { perk: {} }
      content:
        - id: a
          type: perk
          effects:
            - { target: guard, op: add, value: 1, stackKey: morale }
            - { target: guard, op: set, value: 12 }
        - id: b
          type: perk
          effects:
            - { id: ward, target: guard, op: set, value: 13 }
            - { target: guard, op: add, value: 3, stackKey: morale }
        - { id: c, type: perk, effects: [{ target: guard, op: set, value: 15 }] }
input:
  competing: [test:b#ward, test:nothing#0, test:a#1, test:a#0]
