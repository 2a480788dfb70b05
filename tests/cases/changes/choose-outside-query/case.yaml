description: An option must match its choice's query.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
