description: A change of the wrong shape is refused before any change runs.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
