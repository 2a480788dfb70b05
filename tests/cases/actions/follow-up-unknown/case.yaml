description: A run can take up only an offer that the character has
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:recover, followUp: breather-1 }
