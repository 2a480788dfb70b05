description: New homebrew must load, and may not override content.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
