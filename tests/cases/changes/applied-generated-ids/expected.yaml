ok: true
adjustments: []
character:
  applied:
    - {
        id: conditions-poisoned-3,
        source: test-changes:conditions.poisoned,
        active: false,
        state: { level: 2 },
      }
    - { id: conditions-poisoned-4, source: test-changes:conditions.poisoned }
