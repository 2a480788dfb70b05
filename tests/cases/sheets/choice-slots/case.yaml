description: A slotted choice is a choice per slot, with `slot` bound in it and in its inline options
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { level: { type: integer, input: true, default: 4 }, power: { type: integer } }
        choices:
          - id: boon
            slots: [1, 4, 2, 6]
            when: level >= slot
            from: { options: [{ id: might, effects: [{ target: power, op: add, value: slot * 10 }] }] }
            effects: [{ target: power, op: add, value: slot }]
          - { id: plain, from: { values: [a] }, pick: 1 % (level - 4) }
      content: []
