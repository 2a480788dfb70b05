description: The highest atLeast raises the total and leaves the items
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:bounded: true }
