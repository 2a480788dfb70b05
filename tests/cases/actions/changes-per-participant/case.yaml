description: Outside an `each` step, every change goes to one participant and then the next
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:curse }
  params: { level: 2 }
  participants: { target: [{ id: a, values: {} }, { id: b, values: {} }] }
