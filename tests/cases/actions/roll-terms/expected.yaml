outcome: { result: rolled, data: { total: 6, kept: [2, 5, 4] } }
log:
  - total: 6
    items:
      - { kind: dice, count: 2, sides: 6, value: 7, source: { type: rules, id: test-skirmish:roll } }
      - { kind: dice, count: 1, sides: 4, sign: -1, value: -4 }
      - { kind: flat, value: 3 }
