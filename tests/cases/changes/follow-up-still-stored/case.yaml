description: A `becomes` follow-up isn't stored twice.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
