description: "Each participant's outcome decides that participant's changes"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:blast }
  participants: { target: [{ id: a, values: {} }, { id: b, values: {} }] }
answers: [{ outcome: { result: dodged } }, { outcome: { result: caught } }]
