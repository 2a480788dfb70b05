description: A roll whose faces are all given does not pause
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d20 }
  situational: { test-skirmish:foreseen: 14 }
  policy: { dice: pause }
