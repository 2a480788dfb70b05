- {
    type: adjust,
    field: test-changes:hp.current,
    by: -9,
    tags: [damage],
    situational: { test-changes:dodge: true },
  }
