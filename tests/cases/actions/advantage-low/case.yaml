description: Where low is better, advantage keeps the lower die
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll-under }
  situational: { test-skirmish:edge: true }
