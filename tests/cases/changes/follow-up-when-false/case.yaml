description: '`when` is judged after the whole batch.'
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
