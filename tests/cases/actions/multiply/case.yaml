description: multiply doubles dice and flat items alike, and leaves the faces
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d8 + 2 }
  situational: { test-skirmish:critical: total, test-skirmish:deadly: true }
