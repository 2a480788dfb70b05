values:
  test:chosen: { value: 3 }
  test:last: { value: storm }
  test:total: { value: 11 } # 1 + 3 + 7
errors: []
