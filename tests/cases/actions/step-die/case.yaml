description: stepDie moves the matching parts along the sizes, stops at the end and skips other sizes
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d4 + 1d10 + 1d20, side: 1d6 }
  situational: { test-skirmish:size: 2 }
  policy: { dice: pause }
