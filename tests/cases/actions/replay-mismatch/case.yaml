description: A replayed answer that does not fit is named by its index
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6! }
  policy: { dice: pause }
  answers: [{ faces: [6] }, { faces: [7] }]
