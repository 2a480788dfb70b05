description: Of two copies that share a stack key, only the one that counted runs its `then`.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
