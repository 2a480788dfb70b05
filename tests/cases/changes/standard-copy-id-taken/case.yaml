description: An unsaved standard copy's ID is in use.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
