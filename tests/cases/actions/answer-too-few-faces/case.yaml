description: An answer has one face for each die
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 2d6 }
  policy: { dice: pause }
answers: [{ faces: [3] }]
