description: A template brings its own formula defaults, widens bounds, and takes its state away with it.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
