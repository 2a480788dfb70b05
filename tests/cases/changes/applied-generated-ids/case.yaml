description: A new entry takes the smallest free number, passing over those that the batch has used.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
