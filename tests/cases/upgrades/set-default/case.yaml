description: setDefault reads the original character under the old ruleset, and leaves a saved value alone
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { might: { type: integer, input: true }, hp: { type: integer, formula: might * 3 } } }
      content: []
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { fields: { strength: { type: integer, input: true }, rolled: { type: integer, input: true } } }
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameField, from: might, to: strength }
            - { op: setDefault, field: rolled, value: (hp + might + 1) / 2 }
            - { op: setDefault, field: strength, value: 9 }
      content: []
