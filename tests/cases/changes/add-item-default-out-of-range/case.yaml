description: A formula default must be within its key's bounds.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
