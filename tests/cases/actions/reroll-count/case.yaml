description: A reroll with a count takes the lowest matching dice
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 3d6 }
  situational: { test-skirmish:empowered: true }
