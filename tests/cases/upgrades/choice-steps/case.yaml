description: Choices are renamed with their slots, options replaced or dropped, and a required choice comes back pending
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        contentTypes: { feat: {} }
        choices: [{ id: motto, pick: 2, from: { values: [brave, rash, bold] } }]
      content:
        - { id: knack, type: feat, choices: [{ id: trick, slots: [1], from: { values: [hide] } }] }
        - {
            id: kin,
            type: feat,
            grants: [{ item: knack }],
            choices: [{ id: trick, from: { values: [hide] } }],
          }
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        contentTypes: { feat: {} }
        choices: [{ id: creed, from: { values: [valiant, bold] } }, { id: oath, from: { values: [honor] } }]
      content:
        - { id: knack, type: feat, choices: [{ id: stunt, slots: [1], from: { values: [hide] } }] }
        - {
            id: kin,
            type: feat,
            grants: [{ item: knack }],
            choices: [{ id: trick, from: { values: [hide] } }],
          }
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameChoice, owner: knack, from: trick, to: stunt }
            - { op: renameOption, choice: motto, from: brave, to: valiant }
            - { op: renameOption, choice: motto, from: rash }
            - { op: renameChoice, from: motto, to: creed }
            - { op: requireChoice, choice: oath }
