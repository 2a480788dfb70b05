description: Dismissing and clearing delete a stored follow-up, required or not; clearing a missing one is no change.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
