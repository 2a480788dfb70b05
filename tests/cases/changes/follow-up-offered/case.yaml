description: Offered follow-ups come before triggered ones, with the change's parameters over their own and nulls left out.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
