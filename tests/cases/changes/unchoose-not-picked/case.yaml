description: Only a picked option can be un-picked.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
