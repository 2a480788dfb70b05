description: Only an equippable item arrives equipped.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
