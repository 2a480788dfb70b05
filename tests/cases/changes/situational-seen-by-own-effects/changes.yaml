- {
    type: adjust,
    field: test-changes:hp.current,
    by: -1,
    tags: [damage.blast],
    situational: { test-changes:cover: 2 },
  }
- { type: adjust, field: test-changes:stress, by: 1, situational: { test-changes:cover: 2 } }
