description: A given face is first, and only the other dice are asked for
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:foreseen: 14, test-skirmish:edge: true }
  policy: { dice: pause }
answers: [{ faces: [9] }]
