description: A roll with no dice items is not a checkpoint
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 4 }
  policy: { dice: pause }
