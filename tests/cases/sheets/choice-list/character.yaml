specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
features:
  - id: a
    item: test:rogue
    templates: [test:oath]
    choices:
      racket: [{ option: spy, choices: { cover: [{ option: test:knack }] } }]
      skills: [{ option: b }]
      test:knack/trick: [{ option: 2 }]
