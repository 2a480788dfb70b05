description: A roll effect that loses to a bonus in a field adds no item
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: athletics }
  situational: { test-skirmish:inspired: 1 }
