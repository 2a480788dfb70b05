description: An option whose `when` is false cannot be picked
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:push }
  policy: { choices: pause }
answers: [{ option: bleed }]
