specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
features:
  - { id: a, item: 'game:knack', choices: { trick-1: [{ option: hide }] } }
  - {
      id: b,
      item: 'game:kin',
      choices: { trick: [{ option: hide }], 'game:knack/trick-1': [{ option: hide }] },
    }
choices: { motto: [{ option: brave }, { option: rash }] }
