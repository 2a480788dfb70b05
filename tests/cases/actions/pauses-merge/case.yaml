description: The pauses of one roll are one log entry
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20, side: 1d6 }
  situational: { test-skirmish:lucky: true }
  policy: { dice: pause }
answers: [{ faces: [1, 4] }, { faces: [17] }]
