description: One adjust sets off at most `maxOverflowChain` others.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
