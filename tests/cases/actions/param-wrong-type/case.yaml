description: A parameter has its declared type
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: wits, dc: hard }
