description: Content's follow-up names its action as the sheet lists it, and isn't stored while that is unavailable.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
