description: An overflow's entry fires with the overflow's tags, and listed changes end by clearing the follow-up.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
