description: The change types are a fixed set.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
