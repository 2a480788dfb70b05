description: Amounts that cost the budget become adjusts, in field order
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:train }
answers: [{ amounts: { test-skirmish:grace: 2, test-skirmish:wits: 0 } }]
