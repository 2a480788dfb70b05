description: 'Before its `min` picks a step does not offer #done'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:hone }
  params: { least: 1 }
  policy: { choices: pause }
answers: [{ option: '#done' }]
