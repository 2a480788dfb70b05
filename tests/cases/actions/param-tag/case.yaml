description: A tag parameter can tag a change
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:suffer }
  params: { kind: damage.fire }
