description: '`set` stores a value of each type, with a decimal kept to six places.'
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
