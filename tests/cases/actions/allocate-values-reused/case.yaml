description: Each value is used exactly once
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:array }
answers: [{ amounts: { test-skirmish:grace: 2, test-skirmish:might: 2, test-skirmish:wits: 1 } }]
