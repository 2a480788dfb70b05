description: A copy is replaced under its own ID, and strict mode sees only the result.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
input: { strict: true }
