- {
    type: adjust,
    field: test-changes:hp.current,
    by: -9,
    tags: [attack, damage],
    situational: { test-changes:dodge: true },
  }
- { type: adjust, field: test-changes:hp.current, by: -9, tags: [attack, damage] }
- {
    type: adjust,
    field: test-changes:hp.current,
    by: -1,
    situational: { test-changes:dodge: false, test-changes:cover: 0 },
  }
