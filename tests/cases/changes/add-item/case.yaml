description: A copy goes to its type's list, with its formula defaults written in; given values are checked for type only.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
