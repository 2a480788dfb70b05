description: A new copy may bring picks at any depth, for its own and its granted content's choices.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
