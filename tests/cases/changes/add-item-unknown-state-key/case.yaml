description: A new copy's state keys must be declared.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
