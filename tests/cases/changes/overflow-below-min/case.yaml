description: Past the minimum, the reset reads what the overflow stored and the excess comes off it.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
