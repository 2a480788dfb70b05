description: Too many picks, or picks of a choice that doesn't apply yet, are issues and not errors.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
