description: Each dice term is an item, and so is a flat part that is not zero
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 2d6 - 1d4 + 3 }
