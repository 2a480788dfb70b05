description: Homebrew that still names removed content is reported, and the character is returned
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields: { aim: { type: integer, input: true } }
        contentTypes: { gear: {} }
        actions: [{ id: fire, steps: [{ id: done, kind: outcome, result: "'done'" }] }]
      content: [{ id: rope, type: gear }]
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields: { aim: { type: integer, input: true } }
        contentTypes: { gear: {} }
        actions: [{ id: fire, steps: [{ id: done, kind: outcome, result: "'done'" }] }]
      content: [{ id: cord, type: gear }]
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: removeContent, id: rope }
