description: A standard copy back at its defaults leaves the file; one that is no longer standard stays.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
