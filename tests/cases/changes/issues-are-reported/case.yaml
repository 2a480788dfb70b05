description: A rules issue doesn't stop a batch.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
