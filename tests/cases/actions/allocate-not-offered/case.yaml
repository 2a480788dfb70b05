description: Only offered fields take amounts
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:train }
answers: [{ amounts: { test-skirmish:stress: 2 } }]
