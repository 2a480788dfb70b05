description: The highest `set` replaces a part, and a field that it names is the source
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:check }
  params: { stat: might }
  situational: { test-skirmish:cunning: true }
