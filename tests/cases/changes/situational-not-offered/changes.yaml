- {
    type: adjust,
    field: test-changes:hp.current,
    by: -9,
    tags: [attack],
    situational: { test-changes:dodge: true },
  }
