values:
  test:saved: { value: 5, base: 5, breakdown: [], tags: [], name: null }
  test:sum: { value: 7 }
  test:preset: { value: plain }
  test:die: { value: 2d6 + 1 }
  test:empty.integer: { value: 0 }
  test:empty.decimal: { value: 0 }
  test:empty.boolean: { value: false }
  test:empty.string: { value: '' }
  test:empty.enum: { value: '' }
  test:empty.id: { value: '' }
  test:empty.dice: { value: '0' }
  test:empty.set: { value: [] }
errors: []
valueErrors: []
