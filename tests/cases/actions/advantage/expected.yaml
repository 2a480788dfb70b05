log:
  - total: 17
    items:
      - count: 2
        modifiers: [{ type: keepHighest, count: 1 }]
        faces: [{ value: 7, kept: false }, { value: 15, kept: true }]
      - { count: 1, value: 2 }
