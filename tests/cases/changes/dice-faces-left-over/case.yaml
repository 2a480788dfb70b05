description: Faces that no die takes are refused.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
