values: { test:guard: { value: 13 } }
competing:
  test:guard:
    - op: set
      options: [{ id: test:a#1, value: 12 }, { id: test:b#ward, value: 13 }, { id: test:c#0, value: 15 }]
      recommended: test:c#0
      applied: test:a#1
    - { op: add, stackKey: morale, options: [test:a#0, test:b#1], recommended: test:b#1, applied: test:a#0 }
