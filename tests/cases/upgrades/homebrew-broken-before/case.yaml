description: "Nothing is upgraded when the homebrew doesn't load on the old ruleset"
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
