ok: true
adjustments: [{ applied: [a, b] }, { applied: [c] }, { applied: [a] }, { applied: [] }]
character:
  applied:
    - { id: b, source: test-changes:conditions.poisoned, active: true, state: { level: 5 } }
    - { id: c, source: test-changes:conditions.afraid, active: false, state: { level: 2 } }
