description: A pick that fails its query, `where` or `eligible`, or that a formula no longer lists, still counts
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { level: { type: integer, formula: 1 }, count: { type: integer } }
        contentTypes: { feat: { fields: { level: { type: integer } } } }
        choices:
          - { id: fixed, from: { type: feat, where: item.level == 1 } }
          - { id: reading, from: { type: feat, where: item.level <= level } }
          - { id: gated, from: { items: [hard] }, eligible: item.level <= level }
          - {
              id: valued,
              from: { values: [1, 2], where: value <= level },
              effects: [{ target: count, op: add, value: 1 }],
            }
          - { id: computed, from: { values: { formula: '[level]' } } }
          - { id: own, from: { values: [a], where: value in choice.picks } }
      content:
        [{ id: hard, type: feat, fields: { level: 2 }, effects: [{ target: count, op: add, value: 10 }] }]
