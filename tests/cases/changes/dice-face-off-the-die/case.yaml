description: A face must be on its die.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
