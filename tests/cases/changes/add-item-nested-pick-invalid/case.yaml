description: A new copy's nested pick must be an option of its choice.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
