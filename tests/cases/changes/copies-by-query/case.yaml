description: A query reaches its matches in order, up to its limit, with formulas worked out for each; it sees earlier changes.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
