description: Held changes are released in the listed order, filtered and combined; the rest are dropped
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:flurry }
  params: { weapon: blade }
  participants: { target: [{ id: ogre, values: { defence: 5 } }] }
