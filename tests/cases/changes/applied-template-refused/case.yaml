description: A template can't be applied to a character.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
