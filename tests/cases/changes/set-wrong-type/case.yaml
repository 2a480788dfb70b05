description: An integer field takes no decimal.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
