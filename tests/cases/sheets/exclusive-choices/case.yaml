description: A later pick in an exclusivity group is an issue, across packs, unless repeatable or another owner's
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { feat: {}, perk: {} }
        choices: [{ id: first, unique: feats, pick: 2, from: { type: feat } }]
      content:
        - { id: once, type: feat }
        - { id: often, type: feat, repeatable: true }
        - id: mastery
          type: perk
          choices:
            - { id: major, unique: skill, uniqueScope: owner, from: { values: [climb, swim] } }
            - { id: minor, unique: skill, uniqueScope: owner, from: { values: [climb, swim] } }
  - inline:
      manifest:
        {
          id: extra,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: MIT,
          defaultLanguage: en,
          dependencies: { test: ^1.0.0 },
        }
      rules:
        choices:
          - { id: joined, unique: test:feats, pick: 2, from: { type: feat } }
          - { id: apart, unique: feats, from: { type: feat } }
      content: []
