description: "With `entry`, only that copy's choices are asked"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:study }
  params: { copy: s }
