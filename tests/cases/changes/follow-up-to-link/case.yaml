description: A follow-up for a linked character is stored here, names that character and has no clearing change.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
