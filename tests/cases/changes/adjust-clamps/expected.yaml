ok: true
adjustments:
  - { field: test-changes:hp.current, by: -20, requested: -25, taken: -25, reason: requested, clamped: true }
  - { field: test-changes:hp.current, by: 4, requested: 4, taken: 4, reason: requested }
  - { field: test-changes:hp.current, by: 16, requested: 30, taken: 30, reason: requested, clamped: true }
  - { field: test-changes:purse, by: 0.2, requested: 0.2, taken: 0.2, reason: requested }
character: { values: { test-changes:hp.current: 20, test-changes:purse: 0.3 } }
