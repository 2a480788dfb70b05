description: Only declared roles can be filled
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:blast }
  participants: { helper: [{ id: a, values: {} }] }
