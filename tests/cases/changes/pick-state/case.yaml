description: A pick keeps state, named by its path or by a query, and drops a value that is back at its default.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
