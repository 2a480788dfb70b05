description: A kept template's state can be changed without saving the template, and applying it saves it.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
