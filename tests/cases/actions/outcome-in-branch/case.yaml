description: "An outcome inside a branch ends the action; a query is passed on with the action's values"
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:attack, entry: bow }
  participants: { target: [{ id: ogre, values: { test-skirmish:defence: 16 } }] }
