description: Pool dice join the first dice part, and each records its source
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6kh1 }
  situational: { test-skirmish:pool: 2 }
