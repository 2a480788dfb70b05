description: A situational choice that is not offered may be left at its default
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:recover }
  situational: { test-skirmish:raging: false }
