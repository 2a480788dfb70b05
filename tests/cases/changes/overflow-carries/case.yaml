description: Heat 7 and 12 more is two wanted levels and 1 heat.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
