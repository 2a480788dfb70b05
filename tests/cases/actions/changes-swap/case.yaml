description: Changes read the character as given, so two fields swap exactly
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:swap }
  params: { a: might, b: test-skirmish:wits }
