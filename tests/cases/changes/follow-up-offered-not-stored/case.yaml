description: Nothing is stored for a derived follow-up, a false `becomes`, an unavailable action or content that isn't held.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
