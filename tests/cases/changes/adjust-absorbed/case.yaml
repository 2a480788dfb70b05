description: A decrease drains each absorbing field to its minimum, in order; an increase passes them by.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
