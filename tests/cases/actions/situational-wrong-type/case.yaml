description: "A situational value has its choice's type"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:recover }
  situational: { test-skirmish:critical: twice }
