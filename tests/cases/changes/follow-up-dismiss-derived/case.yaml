description: A derived offer can't be dismissed.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
