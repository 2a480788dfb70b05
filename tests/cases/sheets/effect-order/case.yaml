description: Effects apply as set, add, multiply, atLeast, atMost, however they are written
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { power: { type: integer, formula: 1 } }
        contentTypes: { perk: {} }
      content:
        - id: all
          type: perk
          effects:
            - { target: power, op: atMost, value: 40 }
            - { target: power, op: atMost, value: 35 }
            - { target: power, op: atLeast, value: 50 }
            - { target: power, op: atLeast, value: 45 }
            - { target: power, op: multiply, value: 2 }
            - { target: power, op: add, value: 3 }
            - { target: power, op: set, value: 10 }
