description: reroll goes on until the face stands, and rerollOnce does not
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6r1, side: 1d6ro1 }
