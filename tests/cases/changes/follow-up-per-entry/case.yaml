description: Without `once`, each entry fires; one whose formula fails isn't stored, and dice are kept as text.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
