description: explode defaults to the highest face
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 2d6 }
  situational: { test-skirmish:wild: true }
