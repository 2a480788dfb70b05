description: An option does not answer a pause for dice
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 2d6 }
  policy: { dice: pause }
answers: [{ option: strain }]
