description: "The recommended option sets its flags, then proposes its changes before the step's"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:push }
