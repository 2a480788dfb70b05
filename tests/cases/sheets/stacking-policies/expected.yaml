values: { test:total: { value: 2246 } } # (1 + 2 + 20 + 100 + 1000) * 2
effects:
  - { source: &a { type: item, id: test:a, entry: a }, target: test:total, op: add, value: 1 }
  - { source: *a, target: test:total, op: add, value: 2 }
  - { source: *a, target: test:total, op: add, value: 10, suppressed: true }
  - { source: *a, target: test:total, op: add, value: 20 }
  - { source: *a, target: test:total, op: add, value: 20, suppressed: true }
  - { source: *a, target: test:total, op: add, value: 200, suppressed: true }
  - { source: *a, target: test:total, op: add, value: 100 }
  - { source: *a, target: test:total, op: add, value: 1000 }
  - { source: *a, target: test:total, op: multiply, value: 2 }
competing: { test:total: [] }
