description: A reroll modifier reaches every dice item, each finished before the next is rolled
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20, side: 1d6 }
  situational: { test-skirmish:lucky: true }
