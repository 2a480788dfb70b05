ok: true
adjustments:
  - { field: test-changes:hp.current, by: -4, requested: -6, taken: -4, reason: requested }
  - { entry: a, key: wear, value: 7, source: { type: item, id: test-changes:armor.pad, entry: a } }
