ok: true
character:
  values: { 'game:known': ['game:kin'] }
  features: [{ id: two, item: 'game:kin', choices: {} }]
  applied: []
  choices: { path: [{ option: 'game:mentor', choices: { lesson: [] } }] }
pending: [{ choice: [path, 'game:mentor', lesson] }]
report: { errors: [] }
