description: A computed entry is not empty
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:tinker }
  params: { copy: '' }
