description: Homebrew that the file still names can't be removed.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
