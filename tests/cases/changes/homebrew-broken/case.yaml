description: Nothing applies to a character whose homebrew doesn't load.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
