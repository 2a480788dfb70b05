values:
  test:luck: { value: 6 }
  test:power: { breakdown: [{ op: add, value: 3, source: { type: item, id: test:early, entry: a } }] }
activations:
  [{ item: test:knight, entry: a, via: copy }, { item: test:early, entry: a, via: grant, parent: 0 }]
