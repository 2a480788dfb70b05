specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }, { id: extra, version: 1.0.0 }]
choices: { many: [{ option: a }, { option: b }] }
features:
  - id: a
    item: test:mess
    choices:
      first: [{ option: a }]
      again: [{ option: a }]
      barred: [{ option: a }]
      many: [{ option: a }, { option: b }]
      later: [{ option: a }]
applied: [{ id: b, source: test:fear }]
