ok: true
adjustments:
  - { field: test-changes:bounty, by: -4, requested: -3, taken: -4, reason: requested }
  - { field: test-changes:bounty, by: -7, requested: -9, taken: -7, reason: requested }
  - { field: test-changes:bounty, by: -9, requested: -1, taken: -9, reason: requested }
