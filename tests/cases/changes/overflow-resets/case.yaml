description: Stress at 8 taking 3 overflows into trauma and resets; the excess is dropped.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
