description: Finishing sees the batch's earlier changes, and then creation's constraints no longer hold.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
input: { strict: true }
