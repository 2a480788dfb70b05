ok: true
changes:
  - { type: adjust, field: test-changes:hp.current, by: -5, tags: [damage], faces: [3, 4] }
  - { type: adjust, field: test-changes:hp.current, by: -1 }
adjustments:
  - field: test-changes:hp.current
    by: 0
    requested: -5
    taken: 0
    reason: requested
    rolled:
      - {
          source: { type: item, id: test-changes:armor.mail, entry: mail, effect: die },
          dice: 1d4,
          faces: [3],
          total: 3,
        }
      - {
          source: { type: item, id: test-changes:armor.aegis, entry: aegis },
          dice: 1d4,
          faces: [4],
          total: 4,
        }
  - { field: test-changes:hp.current, by: -1, requested: -1, taken: -1, reason: requested }
