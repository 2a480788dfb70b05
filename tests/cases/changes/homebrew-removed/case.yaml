description: Homebrew can be removed once its uses are.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
