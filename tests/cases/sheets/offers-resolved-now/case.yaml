description: Stored changes are resolved on the character as it is now; lost content's entry has neither action nor changes.
specVersion: 0.1.0
call: computeSheet
packs: [{ path: ../../../packs/test-offers }]
