description: Applied entries are changed by ID, or by a query that sees their defaults.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
