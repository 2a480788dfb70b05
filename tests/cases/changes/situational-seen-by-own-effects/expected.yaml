ok: true
adjustments:
  - { field: test-changes:hp.current, by: -3, requested: -1, taken: -3, reason: requested }
  - { field: test-changes:stress, by: 3, requested: 1, taken: 3, reason: requested }
  - { field: test-changes:trauma, by: 1, reason: overflow }
  - { field: test-changes:stress, by: -11, reason: reset }
