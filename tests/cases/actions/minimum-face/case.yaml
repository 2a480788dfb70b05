description: minimumFace is left off an item that has a minimum of its own
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6, side: 1d6min2 }
  situational: { test-skirmish:reliable: true }
