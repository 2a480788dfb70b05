log:
  - total: 5
    items:
      - modifiers: [{ type: rerollOnce, compare: '<=', target: 1 }]
        faces: [{ value: 1, kept: false, rerolled: true }, { value: 1, kept: true }]
      - { modifiers: [{ type: rerollOnce, compare: '<=', target: 1 }], value: 4 }
