description: Effects apply as set, add, multiply, then bounds, whatever order they are written in.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
