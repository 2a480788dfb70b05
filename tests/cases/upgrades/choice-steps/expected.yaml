ok: true
character:
  features:
    - { id: a, item: 'game:knack', choices: { stunt-1: [{ option: hide }] } }
    - {
        id: b,
        item: 'game:kin',
        choices: { trick: [{ option: hide }], 'game:knack/stunt-1': [{ option: hide }] },
      }
  choices: { creed: [{ option: valiant }] }
pending: [{ choice: [oath] }]
report: { errors: [] }
