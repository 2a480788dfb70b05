log:
  - total: 17
    items:
      - { count: 2, sides: 8, value: 7 }
      - { kind: flat, value: 2 }
      - { count: 1, sides: 6, multiplied: false }
      - { count: 1, sides: 10, multiplied: false, source: { type: situational, id: test-skirmish:deadly } }
      - { count: 2, sides: 4, value: -3 }
