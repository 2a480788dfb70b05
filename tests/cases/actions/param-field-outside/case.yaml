description: A field parameter takes only the fields that its `where` allows
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: stress }
