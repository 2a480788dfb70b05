description: A standard copy can't be removed.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
