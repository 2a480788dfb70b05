- {
    type: applyEffect,
    source: test-changes:conditions.burning,
    state: { kind: fire, level: 2, harm: 2d6, cause: oil },
  }
- { type: applyEffect, source: test-changes:conditions.burning }
- { type: applyEffect, source: test-changes:conditions.burning, state: { kind: acid } }
