specVersion: 0.1.0
id: hero
packs: [{ id: test-skirmish, version: 0.1.0 }]
inventory:
  [{ id: blade, item: test-skirmish:weapons.sword, equipped: true, templates: [test-skirmish:runes.flaming] }]
applied:
  [{ id: b1, source: test-skirmish:conditions.blessed }, { id: b2, source: test-skirmish:conditions.blessed }]
