description: A set's members must exist.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
