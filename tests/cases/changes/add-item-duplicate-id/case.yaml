description: Copies and applied entries share their IDs.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
