description: A proposed sheet whose batch fails ends the action
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:overreach }
