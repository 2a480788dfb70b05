description: A `then` is checked like any state change, and rejects the batch.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
