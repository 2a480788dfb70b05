ok: true
adjustments:
  - { field: test-changes:heat, by: 1, requested: 1, taken: 1, reason: requested }
  - { field: test-changes:wanted, by: 1, reason: overflow }
  - { field: test-changes:bounty, by: 200, reason: overflow }
  - { field: test-changes:wanted, by: -4, reason: reset }
  - { field: test-changes:heat, by: -9, reason: reset }
