description: A lapsed entry, a derived offer whose action is unavailable and a filled slot offer nothing; a stored action is still named.
specVersion: 0.1.0
call: computeSheet
packs: [{ path: ../../../packs/test-offers }]
