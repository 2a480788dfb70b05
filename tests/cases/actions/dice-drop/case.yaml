description: dropHighest and dropLowest drop the named number of dice
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:roll }
  params: { dice: 3d6dh1, side: 4d6dl1 }
