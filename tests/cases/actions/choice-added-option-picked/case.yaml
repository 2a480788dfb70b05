description: "An added option acts on its own copy, and offers its content's follow-up"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:push }
  policy: { choices: pause }
answers: [{ option: 'test-skirmish:talents.grit#endure' }]
