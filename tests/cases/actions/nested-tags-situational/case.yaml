description: "An action step adds its tags and situational values to the used action's rolls"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:feint }
