description: A template cannot be added as an item
specVersion: 0.1.0
call: startAction
packs:
  - path: ../../../packs/test-skirmish
input:
  action: { id: test-skirmish:loot }
  params: { item: runes.flaming }
