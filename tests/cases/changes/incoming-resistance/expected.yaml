ok: true
adjustments:
  - { field: test-changes:hp.current, by: -5, requested: -11, taken: -5, reason: requested }
  - { field: test-changes:hp.current, by: -2, requested: -2, taken: -2, reason: requested }
  - { field: test-changes:hp.current, by: -2, requested: -3, taken: -2, reason: requested }
