copyLimits:
  - type: test:class
    max: 2
    perItem: 1
    count: 3
    entries: [{ entry: one, item: test:a }, { entry: two, item: test:b }, { entry: three, item: test:b }]
  - { type: test:style, max: 0, count: 0, entries: [] }
  - { type: test:ammo, max: 1, count: 1, entries: [{ entry: bolts, item: test:bolt }] }
issues: [{ code: too-many-copies, id: test:class }, { code: too-many-copies, id: test:class }]
errors: [formula-error]
