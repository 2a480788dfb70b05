description: By default advantage and disadvantage cancel, however many sources each has
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:edge: true, test-skirmish:helped: true, test-skirmish:hindered: true }
