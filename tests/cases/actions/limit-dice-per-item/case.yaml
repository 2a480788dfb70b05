description: Multiplied dice count toward maxDicePerItem
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 600d6 }
  situational: { test-skirmish:critical: dice }
  policy: { dice: pause }
