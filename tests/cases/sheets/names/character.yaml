specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
values: { test:subject: ' Tides', test:blank: '  ' }
features:
  - { id: a, item: test:friend, state: { label: Mira } }
  - { id: b, item: test:friend, state: { label: ' ' } }
  - { id: c, item: test:ship, state: { label: Unused, hull: Gull } }
