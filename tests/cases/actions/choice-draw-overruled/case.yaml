description: A drawn option is only recommended
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:create }
  params: { random: true }
  policy: { choices: pause }
answers: [{ option: test-skirmish:callings.herald }]
