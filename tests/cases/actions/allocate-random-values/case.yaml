description: Each value goes to a field drawn among those without one, the last without a draw
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:array }
  params: { random: true }
  policy: { allocations: pause }
