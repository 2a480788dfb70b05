description: A tag parameter takes only its members
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:suffer }
  params: { kind: tired }
