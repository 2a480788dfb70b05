specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
applied: [{ id: c, source: test:branch }]
inventory:
  - id: b
    item: test:staff
    templates: [test:rune]
    choices: { way: [{ option: deep, choices: { gift: [{ option: test:branch }] } }] }
features: [{ id: a, item: test:leaf }]
choices: { origin: [{ option: test:leaf }] }
