description: noDisadvantage leaves the advantage standing
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:edge: true, test-skirmish:hindered: true, test-skirmish:steady: true }
