description: explode adds a die, and explodeCompound adds to the same die
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 1d6!, side: 1d4!! }
