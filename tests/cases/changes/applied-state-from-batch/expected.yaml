ok: true
changes:
  - { type: adjust, field: test-changes:hp.current, by: -7, tags: [damage] }
  - { type: applyEffect, source: test-changes:conditions.bleeding, state: { lost: 5 } }
character:
  applied: [{ id: conditions-bleeding-1, source: test-changes:conditions.bleeding, state: { lost: 5 } }]
