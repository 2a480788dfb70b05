description: With `once`, matching entries are summed into one follow-up, under the first free number.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
