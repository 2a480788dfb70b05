description: A selected choice must be available.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
