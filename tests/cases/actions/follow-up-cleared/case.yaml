description: Running a stored offer ends by clearing it
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:recover, followUp: breather-1 }
