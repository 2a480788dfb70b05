description: Un-picking takes nested picks with it and leaves an empty list; clearing a choice with no picks is no change.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
