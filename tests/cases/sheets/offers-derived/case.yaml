description: "Derived offers follow stored ones: an action, a character to create, and a copy's changes."
specVersion: 0.1.0
call: computeSheet
packs: [{ path: ../../../packs/test-offers }]
