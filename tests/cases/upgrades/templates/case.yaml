description: A renamed template keeps its place on a copy, and a removed one is taken off
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: { carried: true } } }
      content:
        - { id: axe, type: gear }
        - { id: keen, type: template, appliesTo: { type: gear } }
        - { id: cursed, type: template, appliesTo: { type: gear } }
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules: { contentTypes: { gear: { carried: true } } }
      content: [{ id: axe, type: gear }, { id: sharp, type: template, appliesTo: { type: gear } }]
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameContent, from: keen, to: sharp }
            - { op: removeContent, id: cursed }
