description: A path can't go through an option that isn't picked.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
