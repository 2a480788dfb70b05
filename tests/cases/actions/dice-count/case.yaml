description: countSuccesses and countFailures count faces instead of adding them
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 4d6cs>=5cf1 }
