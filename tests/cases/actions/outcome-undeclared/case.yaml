description: "An outcome's result is one that the action declares"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:label }
  params: { tag: cost }
