description: Each key merges its own way, dice by average; an entry that differs on a `match` key is another entry.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
