description: A batch that starts with `setHomebrew` doesn't load the old homebrew.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
