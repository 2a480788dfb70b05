description: A summary keeps the bands that can hold, with all but the roll worked out
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: wits, dc: 12 }
  policy: { dice: pause }
