description: A grant's condition reads its copy and raw inputs, and what it grants sees that copy
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { luck: { type: integer, input: true, default: 1 }, power: { type: integer } }
        contentTypes: { perk: {}, class: { state: { level: { type: integer, default: 1 } } } }
        effects: [{ target: luck, op: add, value: 5 }]
      content:
        - { id: early, type: perk, effects: [{ target: power, op: add, value: self.level }] }
        - { id: late, type: perk }
        - id: knight
          type: class
          grants:
            - { item: early, when: self.level >= 3 && luck == 1 }
            - { item: late, when: self.level >= 4 }
            - { item: late, when: luck > 1 }
            - { item: late, scope: applied }
