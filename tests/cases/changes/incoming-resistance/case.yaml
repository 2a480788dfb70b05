description: Resistance halves tagged damage by magnitude, once however many sources share its key.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
