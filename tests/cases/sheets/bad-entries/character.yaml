specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { gift: [{ option: test:missing }] }
features:
  - { id: a, item: test:missing }
  - { id: b, item: test:calm, templates: [test:rune, test:missing], state: { uses: many } }
  - { id: b, item: test:calm }
applied: [{ id: c, source: test:rune }]
