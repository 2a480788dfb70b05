description: Without faces or a dice function, an adjust that rolls is refused.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
