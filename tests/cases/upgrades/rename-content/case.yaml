description: renameContent reaches entries, applied sources, nested picks, set members and prefixed choice keys
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields: { known: { type: set, of: feat, input: true } }
        contentTypes: { feat: {} }
        choices: [{ id: path, from: { type: feat } }]
      content:
        - { id: mentor, type: feat, choices: [{ id: lesson, from: { type: feat } }] }
        - { id: kin, type: feat, grants: [{ item: aim, when: false }] }
        - { id: aim, type: feat }
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields: { known: { type: set, of: feat, input: true } }
        contentTypes: { feat: {} }
        choices: [{ id: path, from: { type: feat } }]
      content:
        - { id: mentor, type: feat, choices: [{ id: lesson, from: { type: feat } }] }
        - { id: kin, type: feat, grants: [{ item: focus, when: false }] }
        - { id: focus, type: feat }
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameContent, from: aim, to: focus }
