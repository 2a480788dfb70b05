ok: true
adjustments:
  - { field: test-changes:hp.current, by: -4, requested: -9, taken: -4, reason: requested }
  - { field: test-changes:hp.current, by: -9, requested: -9, taken: -9, reason: requested }
  - { field: test-changes:hp.current, by: -1, requested: -1, taken: -1, reason: requested }
