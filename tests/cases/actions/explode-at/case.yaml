description: explode with `at` takes that face and those above
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6 }
  situational: { test-skirmish:wilder: true }
