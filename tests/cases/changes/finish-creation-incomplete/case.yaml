description: Finishing is refused with the rules issues, then the pending choices.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
