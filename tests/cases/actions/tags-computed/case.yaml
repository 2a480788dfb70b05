description: Computed tags are spread in place, each once
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:label }
  params: { tag: damage }
