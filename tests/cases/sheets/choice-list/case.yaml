description: Choices are listed rules first, each followed by its picks' choices, before those of templates and grants
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { wits: { type: integer, formula: 2 } }
        contentTypes: { perk: {}, class: {} }
        choices: [{ id: origin, from: { values: [a, b] }, pick: { min: 1 } }]
      content:
        - { id: knack, type: perk, choices: [{ id: trick, from: { values: [1, 2] } }] }
        - {
            id: oath,
            type: template,
            appliesTo: { type: class },
            choices: [{ id: vow, from: { values: [a] } }],
          }
        - id: rogue
          type: class
          grants: [{ item: knack }]
          choices:
            - { id: racket, from: { options: [{ id: spy, choices: [{ id: cover, from: { type: perk } }] }] } }
            - { id: skills, from: { values: [a, b, c] }, pick: wits }
            - { id: hobby, from: { values: [a] }, required: false }
            - { id: later, from: { values: [a] }, when: character.creating }
