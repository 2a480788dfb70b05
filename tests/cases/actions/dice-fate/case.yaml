description: Fate dice run from minus one to one
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 4dF }
  policy: { dice: pause }
answers: [{ faces: [-1, 0, 1, -1] }]
