description: A state formula reads what the batch has done so far, and comes back as its value.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
