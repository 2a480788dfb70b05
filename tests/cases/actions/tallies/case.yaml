description: A tally sums its adds, lists only the bounds that changed it, and stays out of the total
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6 }
  situational: { test-skirmish:potent: true }
