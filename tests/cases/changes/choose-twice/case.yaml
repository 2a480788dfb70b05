description: An option is picked once in a choice.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
