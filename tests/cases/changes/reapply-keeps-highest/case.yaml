description: Applying again merges into the first active entry, and ignores the change's ID.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
