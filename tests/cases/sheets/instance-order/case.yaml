description: The rules come first, then features, inventory and applied, each copy with its templates, grants and picks
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { perk: {}, gear: { carried: true } }
        choices: [{ id: origin, from: { items: [leaf] } }]
      content:
        - { id: leaf, type: perk }
        - { id: branch, type: perk, grants: [{ item: leaf }] }
        - { id: rune, type: template, appliesTo: { type: gear }, grants: [{ item: leaf }] }
        - id: staff
          type: gear
          choices:
            [
              {
                id: way,
                from: { options: [{ id: deep, choices: [{ id: gift, from: { items: [branch] } }] }] },
              },
            ]
          grants: [{ item: branch }]
