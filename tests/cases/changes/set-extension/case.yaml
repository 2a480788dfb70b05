description: A namespace's data is replaced whole, or removed with null; other namespaces are carried along.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
