description: A merged value is checked like any other.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
