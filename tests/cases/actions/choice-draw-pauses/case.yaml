description: A random pick is a dice checkpoint
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:create }
  params: { random: true }
  policy: { dice: pause }
