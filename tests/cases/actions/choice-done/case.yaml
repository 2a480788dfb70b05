description: 'Once a step has its `min` picks, #done ends it'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:hone }
  params: { least: 1 }
  policy: { choices: pause }
answers: [{ option: a }, { option: '#done' }]
