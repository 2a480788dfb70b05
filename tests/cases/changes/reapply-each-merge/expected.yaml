ok: true
adjustments: [{ applied: [a] }, { applied: [a] }]
character:
  applied:
    - {
        id: a,
        source: test-changes:conditions.burning,
        state: { level: 4, harm: 2d6, rounds: 3, cause: oil },
      }
    - { id: conditions-burning-1, source: test-changes:conditions.burning, state: { kind: acid } }
