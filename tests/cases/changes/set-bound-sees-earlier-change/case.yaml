description: A field's bound is worked out with the batch's earlier changes applied.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
