description: Only a copy that the character has can be removed.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
