description: A repeated choice prefers the highest candidate, the earlier on a tie, until its `max`
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:hone }
