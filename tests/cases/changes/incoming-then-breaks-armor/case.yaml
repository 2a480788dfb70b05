description: Armor holds a small hit, breaks on a large one, and is broken for the next change.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
