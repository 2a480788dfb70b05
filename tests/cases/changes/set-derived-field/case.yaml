description: A derived field can't be set.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
