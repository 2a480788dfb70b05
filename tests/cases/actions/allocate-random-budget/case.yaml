description: Each unit goes to a field drawn among those that can still pay for it
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:train }
  params: { random: true }
