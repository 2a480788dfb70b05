description: Content that the character is immune to is still applied, and reported.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
