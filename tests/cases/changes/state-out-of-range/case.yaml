description: State is refused past its bound, never clamped.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-changes }]
