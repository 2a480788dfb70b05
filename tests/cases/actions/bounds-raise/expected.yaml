log:
  - total: 8
    items: [{ value: 2 }]
    bounds: [{ source: { type: situational, id: test-skirmish:bounded }, op: atLeast, value: 8 }]
