description: renameTag reaches saved sets of tags, and tag lists, tag values and string literals in homebrew
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        tags: [fire]
        fields:
          { resists: { type: set, of: tag, input: true }, notes: { type: set, of: string, input: true } }
        contentTypes: { gear: { fields: { element: { type: id, of: tag } } } }
      content: []
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        tags: [flame]
        fields:
          { resists: { type: set, of: tag, input: true }, notes: { type: set, of: string, input: true } }
        contentTypes: { gear: { fields: { element: { type: id, of: tag } } } }
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameTag, from: fire, to: flame }
      content: []
