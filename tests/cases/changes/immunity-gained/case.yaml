description: Gaining an immunity reports the entries that it blocks.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
