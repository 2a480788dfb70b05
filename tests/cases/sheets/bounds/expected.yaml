values:
  test:derived: { value: 10 }
  test:low: { value: 0.5 }
  test:over: { value: 12, base: 10 }
  test:within: { value: 14 }
errors: [out-of-range]
