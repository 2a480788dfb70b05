description: Dice take the change's faces, then the dice function's, and come back in `changes`. A d4 outranks a flat 2.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
