description: A condition that was already true doesn't fire, even if it was false in mid-batch.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
