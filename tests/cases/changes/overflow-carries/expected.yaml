ok: true
adjustments:
  - { field: test-changes:heat, by: 12, requested: 12, taken: 12, reason: requested }
  - { field: test-changes:wanted, by: 1, reason: overflow }
  - { field: test-changes:heat, by: -19, reason: reset }
  - { field: test-changes:heat, by: 10, reason: carry }
  - { field: test-changes:wanted, by: 1, reason: overflow }
  - { field: test-changes:heat, by: -10, reason: reset }
  - { field: test-changes:heat, by: 1, reason: carry }
character: { values: { test-changes:heat: 1, test-changes:wanted: 2 } }
