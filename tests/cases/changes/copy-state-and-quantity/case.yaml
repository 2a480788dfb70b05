description: Equipping, state and quantity are stored as they come out, defaults included; a copy at 0 stays.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
