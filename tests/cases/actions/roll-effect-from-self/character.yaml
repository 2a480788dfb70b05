specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
inventory:
  - { id: plain, item: test-skirmish:weapons.sword, equipped: true }
  - { id: fiery, item: test-skirmish:weapons.sword, equipped: true, templates: [test-skirmish:runes.flaming] }
