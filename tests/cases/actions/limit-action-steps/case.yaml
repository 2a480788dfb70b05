description: Each pick counts toward maxActionSteps
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:dither }
