description: Templates, equipping, quantities and picks are resolved to plain changes
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:tinker }
  params: { copy: blade }
