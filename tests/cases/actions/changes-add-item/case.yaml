description: An added copy gets the first ID that neither the character nor the action has used
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:loot }
