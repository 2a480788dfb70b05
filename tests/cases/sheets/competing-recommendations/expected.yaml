values:
  { test:game: { value: 1 }, test:high: { value: 3 }, test:first: { value: 2 }, test:last: { value: 3 } }
competing:
  test:game: [{ op: set, recommended: test:c#type.0, applied: test:c#type.0 }]
  test:high:
    - options: [test:a#type.high, test:b#type.high, test:c#type.high, test:d#type.high]
      recommended: test:b#type.high
  test:first: [{ recommended: test:a#type.2 }]
  test:last: [{ recommended: test:d#type.3 }]
