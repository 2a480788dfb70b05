ok: true
character:
  packs: [{ id: game, version: 2.0.0 }]
  values: { 'game:known': ['game:focus', 'game:kin'] }
  features:
    [
      { id: one, item: 'game:focus' },
      { id: two, item: 'game:kin', choices: { 'game:focus/side': [{ option: left }] } },
    ]
  applied: [{ id: three, source: 'game:focus' }]
  choices: { path: [{ option: 'game:mentor', choices: { lesson: [{ option: 'game:focus' }] } }] }
