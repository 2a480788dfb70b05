description: A handoff always pauses, naming the participant and what to run
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:blast }
  participants: { target: [{ id: a, values: {} }] }
