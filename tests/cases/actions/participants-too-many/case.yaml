description: A role has at most its `max`
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:flurry }
  params: { weapon: blade }
  participants: { target: [{ id: a, values: {} }, { id: b, values: {} }] }
