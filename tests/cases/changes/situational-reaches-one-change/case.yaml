description: A selected choice's effects apply to its change alone; a choice at its default adds nothing.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
