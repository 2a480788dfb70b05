description: keepHighest and keepLowest keep the named number of dice
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 3d6kh2, side: 2d8kl1 }
