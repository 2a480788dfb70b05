description: A bonus in a field comes off when a roll effect with its key is higher
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: athletics }
  situational: { test-skirmish:inspired: 3 }
