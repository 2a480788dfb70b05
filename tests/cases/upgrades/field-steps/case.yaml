description: Values are moved, dropped and mapped, and the report compares a renamed field under its new ID
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields:
          might: { type: integer, input: true }
          luck: { type: integer, input: true }
          rank: { type: integer, input: true }
          power: { type: integer, formula: might * 2 }
      content: []
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields:
          strength: { type: integer, input: true }
          rank: { type: enum, values: [low, high], input: true }
          power: { type: integer, formula: strength * 3 }
          grit: { type: integer, input: true, default: 1 }
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameField, from: might, to: strength }
            - { op: removeField, field: luck }
            - { op: mapValues, field: rank, map: { '1': low, '2': high } }
            - { op: removeField, field: unsaved }
      content: []
