specVersion: 0.1.0
id: c
packs: [{ id: test-offers, version: 0.1.0 }]
values: { test-offers:temp: 1 }
inventory:
  [
    { id: cracked, item: test-offers:charms.bell, state: { cracks: 1 } },
    { id: whole, item: test-offers:charms.bell },
  ]
choices: { knack: [{ option: test-offers:knacks.riposte }] }
