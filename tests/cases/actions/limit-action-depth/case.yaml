description: An action that runs itself stops at maxActionDepth
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:spiral }
