description: Only a numeric field can be adjusted.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
