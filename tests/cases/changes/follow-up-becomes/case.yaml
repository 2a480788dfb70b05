description: "A condition that turns true fires: the rules' first, then content's, new content counting as false before."
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
