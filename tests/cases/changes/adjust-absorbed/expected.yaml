ok: true
adjustments:
  - { field: test-changes:hp.shield, by: -2, reason: absorbed }
  - { field: test-changes:hp.temp, by: -1, reason: absorbed }
  - { field: test-changes:hp.current, by: 0, requested: -3, taken: -3, reason: requested }
  - { field: test-changes:hp.temp, by: -3, reason: absorbed }
  - { field: test-changes:hp.current, by: -2, requested: -5, taken: -5, reason: requested }
  - { field: test-changes:hp.current, by: 1, requested: 1, taken: 1, reason: requested }
character: { values: { test-changes:hp.shield: 1, test-changes:hp.temp: 0, test-changes:hp.current: 19 } }
