description: A `becomes` entry lapses when its condition ends, its content goes or it repeats another; `when` plays no part, and others stay.
specVersion: 0.1.0
call: applyChanges
packs: [{ path: ../../../packs/test-offers }]
