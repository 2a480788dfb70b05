values:
  test:climb: { value: 0 }
  test:swim: { value: 2 }
  test:known.rank1: { value: [test:b] }
  test:known.rank2: { value: [test:a] }
