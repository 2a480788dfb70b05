description: A set of fields in a choice's effects is resolved for each pick and slot
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [climb, swim]
        fields:
          climb: { type: integer, tags: [climb] }
          swim: { type: integer, tags: [swim] }
          known.rank1: { type: set, of: spell }
          known.rank2: { type: set, of: spell }
        contentTypes: { spell: {} }
        choices:
          - id: skill
            from: { values: [climb, swim] }
            effects: [{ target: { fields: { where: pick.value in item.tags } }, op: add, value: 2 }]
          - id: spell
            slots: [1, 2]
            from: { type: spell }
            effects:
              - target: { fields: { where: "item.id == 'test:known.rank' + string(slot)" } }
                op: grant
                value: { formula: pick.id }
      content: [{ id: a, type: spell }, { id: b, type: spell }]
