description: "A handoff's result is one that the used action declares"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:blast }
  participants: { target: [{ id: a, values: {} }] }
answers: [{ outcome: { result: shrugged } }]
