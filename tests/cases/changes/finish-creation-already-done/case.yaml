description: On a finished character, finishing does nothing, whatever is pending.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
