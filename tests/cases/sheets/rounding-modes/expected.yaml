values:
  test:up.floor: { value: 2 }
  test:up.ceil: { value: 3 }
  test:up.round: { value: 3 }
  test:up.truncate: { value: 2 }
  test:down.floor: { value: -3 }
  test:down.ceil: { value: -2 }
  test:down.round: { value: -3 }
  test:down.truncate: { value: -2 }
