description: An adjust stops at a bound and says so; decimals add to six places.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
