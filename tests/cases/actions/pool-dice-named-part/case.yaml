description: Pool dice go to the part that they name
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6, side: 1d8 }
  situational: { test-skirmish:sidePool: true }
