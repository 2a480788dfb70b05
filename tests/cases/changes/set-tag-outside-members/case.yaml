description: A declared tag that the field's `members` doesn't take is refused.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
