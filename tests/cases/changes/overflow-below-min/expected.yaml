ok: true
adjustments:
  - { field: test-changes:grit, by: -13, requested: -13, taken: -13, reason: requested }
  - { field: test-changes:wounds, by: 1, reason: overflow }
  - { field: test-changes:grit, by: 12, reason: reset }
  - { field: test-changes:grit, by: -3, reason: carry }
character: { values: { test-changes:grit: 6, test-changes:wounds: 1 } }
