specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }, { id: extra, version: 1.0.0 }]
choices:
  first: [{ option: test:once }, { option: test:often }]
  joined: [{ option: test:once }, { option: test:often }]
  apart: [{ option: test:once }]
features:
  - { id: a, item: test:mastery, choices: { major: [{ option: climb }], minor: [{ option: swim }] } }
  - { id: b, item: test:mastery, choices: { major: [{ option: swim }], minor: [{ option: swim }] } }
