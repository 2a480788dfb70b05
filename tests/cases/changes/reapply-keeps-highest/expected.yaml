ok: true
adjustments: [{ applied: [on] }]
character:
  applied:
    - { id: off, source: test-changes:conditions.afraid, active: false }
    - { id: on, source: test-changes:conditions.afraid, state: { level: 2 } }
