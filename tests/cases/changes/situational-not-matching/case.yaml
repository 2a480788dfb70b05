description: A selected choice's `incoming` must match the change.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
