description: 'With `spend: all` the whole budget must go'
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:train }
answers: [{ amounts: { test-skirmish:wits: 1 } }]
