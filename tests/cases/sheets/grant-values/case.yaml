description: Each kind of grant adds to a set, which ends sorted and without repeats
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [sharp, old]
        fields:
          level: { type: integer, formula: 2 }
          known: { type: set, of: spell, input: true }
          marks: { type: set, of: tag }
          watched: { type: set, of: field }
        contentTypes: { spell: { fields: { rank: { type: integer } } } }
        effects:
          - { target: known, op: grant, value: { item: d } }
          - { target: known, op: grant, value: { query: { type: spell, where: item.rank == 1 } } }
          - { target: known, op: grant, value: { query: { type: spell, where: item.rank == level } } }
          - { target: known, op: grant, value: { item: c }, when: level > 2 }
          - { target: marks, op: grant, value: { tag: sharp } }
          - { target: marks, op: grant, value: { formula: "'old'" } }
          - { target: watched, op: grant, value: { field: level } }
      content:
        - { id: a, type: spell, fields: { rank: 1 } }
        - { id: b, type: spell, fields: { rank: 2 } }
        - { id: c, type: spell, fields: { rank: 3 } }
        - { id: d, type: spell, fields: { rank: 4 } }
