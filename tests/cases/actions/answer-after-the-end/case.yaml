description: Continuing an action that has finished is a mismatch, as an answer left over in a replay is
specVersion: 0.1.0
call: continueAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6 }
  policy: { dice: pause }
answers: [{ faces: [6] }, { faces: [2] }]
