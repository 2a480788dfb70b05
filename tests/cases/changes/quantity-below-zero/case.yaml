description: A quantity never goes below 0.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
