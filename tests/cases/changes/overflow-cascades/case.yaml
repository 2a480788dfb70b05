description: An overflow's adjust overflows in turn, before the first field resets; no excess is no carry.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
