description: A change saves an unsaved standard copy, the rules' or an item's, with its formula defaults.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
