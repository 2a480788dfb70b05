description: A query whose formula fails rejects the batch with that formula's error.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
