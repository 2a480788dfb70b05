description: A template's `appliesTo` must match the item.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
