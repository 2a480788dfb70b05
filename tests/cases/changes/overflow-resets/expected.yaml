ok: true
adjustments:
  - { field: test-changes:stress, by: 3, requested: 3, taken: 3, reason: requested }
  - { field: test-changes:trauma, by: 1, reason: overflow }
  - { field: test-changes:stress, by: -11, reason: reset }
character: { values: { test-changes:stress: 0, test-changes:trauma: 1 } }
