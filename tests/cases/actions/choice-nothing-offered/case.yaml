description: A step with nothing to offer is skipped
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:hone }
  policy: { choices: pause }
