- { type: adjust, field: test-changes:hp.current, by: -7, tags: [damage] }
- type: applyEffect
  source: test-changes:conditions.bleeding
  state:
    lost: { formula: "-sumList(batch.adjustments, x.by, x.field == @hp.current && 'damage' in x.tags)" }
