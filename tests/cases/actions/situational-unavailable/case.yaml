description: A situational choice that is not offered cannot be selected
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:recover }
  situational: { test-skirmish:raging: true }
