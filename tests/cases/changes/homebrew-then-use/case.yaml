description: Later changes see the new homebrew.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
