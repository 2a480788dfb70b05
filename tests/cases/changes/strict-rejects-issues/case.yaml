description: In strict mode a rules issue rejects the batch, with the issues attached.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
input: { strict: true }
