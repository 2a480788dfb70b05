description: The character's effects read the choices too, and an overflow skips them all.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
