description: Pool dice save a pool of no dice from being empty
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 0d6kh1 }
  situational: { test-skirmish:pool: 1 }
