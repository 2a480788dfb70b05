proposedChanges:
  - to: target
    step: curse
    change:
      {
        type: applyEffect,
        source: test-skirmish:conditions.blessed,
        active: false,
        state: { level: { formula: size(batch.adjustments) + 0 } },
      }
  - {
      to: target,
      step: curse,
      change: { type: applyEffect, source: elsewhere:conditions.hexed, state: { level: 1 } },
    }
