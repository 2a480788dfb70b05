description: An offered follow-up must be declared by a loaded pack.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
