values: { test:power: { value: 10, breakdown: [] } }
effects:
  - { source: &belt { type: item, id: test:belt, entry: a }, target: test:power, op: add, value: 0 }
  - { source: *belt, target: test:power, op: multiply, value: 1 }
  - { source: *belt, target: test:power, op: atLeast, value: 10 }
