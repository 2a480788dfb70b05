description: "An `each` branch keeps its flags and its steps' results per participant"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:rally }
  participants: { ally: [{ id: a, values: {} }, { id: sleeper, values: {} }, { id: b, values: {} }] }
