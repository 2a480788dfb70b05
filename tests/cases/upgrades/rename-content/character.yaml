specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
values: { 'game:known': ['game:aim', 'game:kin'] }
features:
  [
    { id: one, item: 'game:aim' },
    { id: two, item: 'game:kin', choices: { 'game:aim/side': [{ option: left }] } },
  ]
applied: [{ id: three, source: 'game:aim' }]
choices: { path: [{ option: 'game:mentor', choices: { lesson: [{ option: 'game:aim' }] } }] }
