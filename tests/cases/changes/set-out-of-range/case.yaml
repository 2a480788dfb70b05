description: A value above the field's computed maximum rejects the whole batch.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
